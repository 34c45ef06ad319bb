package search

import (
	"fmt"

	"github.com/backrank/backrank/engine/internal/eval"
)

// A Score is a position's worth to the side to move: hundredths of a pawn, unless it is a mate.
// Higher is better throughout, so scores compare as numbers, and -s is the opponent's view.
type Score int

const (
	// mate is the score of a checkmate on the board; each ply before it takes one off.
	mate     = 32000
	infinity = mate + 1
	// Scores beyond decisive are mates.
	decisive = eval.Limit
	noScore  = -infinity - 1
)

// MateIn returns the score of mating in so many moves, or of being mated if the number is not positive.
func MateIn(moves int) Score {
	const longest = (mate - decisive - 1) / 2
	if moves > 0 {
		return Score(mate + 1 - 2*min(moves, longest))
	}
	return Score(-mate - 2*max(moves, -longest))
}

// Mate reports whether the score is a forced mate, and in how many moves: a positive number when
// the side to move gives it, and otherwise it is mated.
func (s Score) Mate() (moves int, ok bool) {
	switch {
	case s > decisive:
		return int(mate-s+1) / 2, true
	case s < -decisive:
		return -int(mate+s+1) / 2, true
	}
	return 0, false
}

// String gives pawns, as in "+0.35", or the moves to mate, as in "#3" and "#-2".
func (s Score) String() string {
	if moves, ok := s.Mate(); ok {
		return fmt.Sprintf("#%d", moves)
	}
	return fmt.Sprintf("%+.2f", float64(s)/100)
}

func isMate(score int) bool { return score > decisive || score < -decisive }

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
