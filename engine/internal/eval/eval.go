package eval

import (
	"github.com/backrank/backrank/engine/internal/nnue"
)

// Limit bounds every evaluation.
const Limit = 20000

// Evaluate returns the worth of the position at a ply to the side to move, in hundredths of a pawn.
func Evaluate(line *nnue.Stack, ply int) int {
	b := line.Board(ply)
	score, ahead := line.Score(ply), b.Turn()
	if score < 0 {
		ahead = ahead.Other()
	}
	if cannotWin(b, ahead) {
		return score / 16
	}
	return min(max(score, -Limit), Limit)
}
