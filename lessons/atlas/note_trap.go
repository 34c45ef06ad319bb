package atlas

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/variants"
)

func trapNotes(start variants.Start) (notes []Note) {
	for _, t := range trapsOf(start) {
		p, opening := engine.NewPosition(start), ""
		if t.mistake > 0 {
			p, opening = p.Play(t.Moves[0]), "After "+movetree.Written(p, t.Moves[:1])+", "
		}
		after, refutation := p.Play(t.Moves[t.mistake]), t.Moves[t.mistake+1:]
		cost := "loses " + material.TradeIn(after, refutation).Won()
		if _, mates := t.Score.Mate(); mates {
			cost = "is mated"
		}
		notes = append(notes, Note{Moves: t.Moves, Mistake: t.mistake + 1, Text: fmt.Sprintf("%s%s? %s: %s.",
			opening, movetree.Written(p, t.Moves[t.mistake:t.mistake+1]), cost, movetree.Written(after, refutation))})
	}
	return notes
}
