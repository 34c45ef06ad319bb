package puzzle

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/judge"
)

// bystander finds a piece that stands right beside the squares that a castling uses.
func bystander(p engine.Position, c engine.Castling) engine.Square {
	low := min(c.King.From, c.King.To, c.Rook.From, c.Rook.To).File()
	high := max(c.King.From, c.King.To, c.Rook.From, c.Rook.To).File()
	for _, file := range []int{low - 1, high + 1} {
		if file < 0 || file >= p.Variant().Files() {
			continue
		}
		if s := engine.SquareAt(file, c.Color.HomeRank()); p.At(s) != engine.NoPiece {
			return s
		}
	}
	return engine.NoSquare
}

// screened words a line of attack on the king's way that one piece shuts, or is empty if there is
// none. A pawn that has not moved is too plain a screen to count.
func screened(p engine.Position, c engine.Castling) string {
	forward := 1 - 2*int(c.Color)
	for _, target := range append(c.King.Squares(), c.King.From) {
		for sideways := -1; sideways <= 1; sideways++ {
			line := material.PiecesAlong(p, target, sideways, forward)
			if len(line) < 2 || advance(line[0], c.Color) == 1 && p.At(line[0]).Kind() == engine.Pawn {
				continue
			}
			if far := p.At(line[1]); far.Color() != c.Color && advance(line[1], far.Color()) > 0 && material.Slides(far.Kind(), sideways != 0) {
				return words.Sentence(fmt.Sprintf("%s aims at %s, but %s shuts the line",
					judge.Describe(p, line[1]), target, judge.Describe(p, line[0])))
			}
		}
	}
	return ""
}

// doubt answers what might make a legal castling look illegal, or is empty.
func doubt(p engine.Position, c engine.Castling) string {
	if harmlessAttack(p, c) {
		return "" // the ruling speaks of it
	}
	if text := screened(p, c); text != "" {
		return text
	}
	if s := bystander(p, c); s != engine.NoSquare {
		return words.Sentence(judge.Describe(p, s) + " is on neither path")
	}
	return ""
}
