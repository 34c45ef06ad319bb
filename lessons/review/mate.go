package review

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/computer"
)

// provableMate is the longest mate, in moves, that is proved by trying every defence.
const provableMate = 3

// matesIn returns the moves in which the side with that score gives mate, or 0 if it does not.
func matesIn(score computer.Score) int {
	moves, _ := score.Mate()
	return max(moves, 0)
}

// letsMateGo reports whether the mover had a short mate before a move, and has no mate after it.
func letsMateGo(before, after computer.Score) bool {
	_, stillMate := after.Mate()
	return matesIn(before) > 0 && matesIn(before) <= provableMate && (!stillMate || after > 0)
}

// forcesMate reports whether a move mates within so many moves, itself included, against any defence.
func forcesMate(p engine.Position, m engine.Move, moves int) bool {
	next := p.Play(m)
	if moves == 1 || !next.HasMoves() {
		return next.InCheck() && !next.HasMoves()
	}
	for _, defence := range next.Moves() {
		defended := next.Play(defence)
		if !slices.ContainsFunc(defended.Moves(), func(m engine.Move) bool { return forcesMate(defended, m, moves-1) }) {
			return false
		}
	}
	return true
}
