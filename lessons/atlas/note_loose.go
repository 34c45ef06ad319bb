package atlas

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/internal/words"
)

// looseNotes tells how each undefended pawn can be attacked soonest. Where the armies are alike it speaks of
// Black's, since White gets there first.
func (a army) looseNotes() (notes []Note) {
	for _, own := range a.Undefended {
		pawn, attacker := own, a.Color.Other()
		note := Note{Text: fmt.Sprintf("%s's pawn on %s is loose.", a.Color.Title(), own), Squares: []engine.Square{own}}
		if a.mirrored {
			pawn, attacker = engine.SquareAt(own.File(), engine.Ranks-1-own.Rank()), engine.White
			note = Note{Text: fmt.Sprintf("The pawns on %s and %s are loose.", own, pawn), Squares: []engine.Square{own, pawn}}
		}
		p, _ := a.toMove(attacker)
		var written []string
		if first := attacksOn(p, pawn); len(first) > 0 {
			note.Moves, _ = a.alone(attacker, first[:1])
			note.Text += fmt.Sprintf(" %s attacks %s at once with %s.", attacker.Title(), pawn, words.Or(namesOf(p, first)))
		} else if two := attackInTwo(p, pawn); two != nil {
			note.Moves, written = a.alone(attacker, two)
			note.Text += fmt.Sprintf(" %s can attack %s in two moves, as with %s.", attacker.Title(), pawn, words.And(written))
		} else {
			note.Text += fmt.Sprintf(" %s cannot safely attack %s in two moves.", attacker.Title(), pawn)
		}
		notes = append(notes, note)
	}
	return notes
}

// attacksOn lists the quiet moves that attack a square and leave nothing hanging.
func attacksOn(p engine.Position, s engine.Square) []engine.Move {
	return pawnFirst(p, keep(p.Moves(), func(m engine.Move) bool {
		return len(p.Play(m).Attackers(s, p.Turn())) > 0 && isQuietAndSafe(p, m)
	}))
}

func attackInTwo(p engine.Position, s engine.Square) []engine.Move {
	for _, first := range pawnFirst(p, p.Moves()) {
		if !isQuietAndSafe(p, first) {
			continue
		}
		if second := attacksOn(playAndPass(p, first), s); len(second) > 0 {
			return []engine.Move{first, second[0]}
		}
	}
	return nil
}

// isQuietAndSafe leaves out checks too, as the opponent could not stand still after one.
func isQuietAndSafe(p engine.Position, m engine.Move) bool {
	return p.Captured(m) == engine.NoPiece && !p.Play(m).InCheck() && material.Profit(p, m) >= 0
}
