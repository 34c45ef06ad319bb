package atlas

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/words"
)

// cornerNotes tells what to do with a bishop, a queen or a knight that starts in a corner.
func (a army) cornerNotes() (notes []Note) {
	p, _ := a.toMove(a.Color)
	for _, file := range []int{0, p.Variant().Files() - 1} {
		corner := engine.SquareAt(file, a.Color.HomeRank())
		var moves []engine.Move
		var advice string
		switch p.At(corner).Kind() {
		case engine.Knight:
			moves = keep(p.Moves(), func(m engine.Move) bool { return m.From() == corner && !m.IsAdjustment() })
			advice = "is short of squares: until a pawn makes room, it has only %s"
		case engine.Bishop, engine.Queen:
			moves = diagonalOpeners(p, corner)
			advice = "can work from where it stands: %s opens the long diagonal"
		}
		if len(moves) == 0 {
			continue
		}
		line, _ := a.alone(a.Color, moves[:1])
		text := fmt.Sprintf("%s %s on %s "+advice+".", a.whose(), p.At(corner).Kind(), corner, words.Or(namesOf(p, moves)))
		notes = append(notes, Note{Text: words.Join(" ", text, a.playedInBestLine(moves[0].From())), Squares: []engine.Square{corner}, Moves: line})
	}
	return notes
}

// diagonalOpeners lists the moves of the pawn that shuts a corner's diagonal, the shorter first.
func diagonalOpeners(p engine.Position, corner engine.Square) []engine.Move {
	inward := func(at, last int) int { return min(max(at, 1), last-1) }
	gate := engine.SquareAt(inward(corner.File(), p.Variant().Files()-1), inward(corner.Rank(), engine.Ranks-1))
	moves := pawnFirst(p, keep(p.Moves(), func(m engine.Move) bool { return m.From() == gate }))
	slices.Reverse(moves)
	return moves
}

// playedInBestLine tells how the best line first moves the man on a square.
func (a army) playedInBestLine(from engine.Square) string {
	if len(a.lines) == 0 {
		return ""
	}
	best := a.lines[0].Moves
	for ply := int(a.Color); ply < len(best); ply += 2 {
		if best[ply].From() == from {
			return fmt.Sprintf("The best line has %s on move %d.", explain.After(a.start, best[:ply]).SAN(best[ply]), ply/2+1)
		}
	}
	return "The best line leaves that for later."
}
