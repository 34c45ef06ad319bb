package game

import (
	"slices"

	"github.com/backrank/backrank/engine"
)

// A Result is who won, as PGN writes it.
type Result string

// The results of a finished game.
const (
	WhiteWins Result = "1-0"
	BlackWins Result = "0-1"
	Draw      Result = "1/2-1/2"
)

// A Reason is why a game ended.
type Reason string

// The reasons. The first five end a game at once, the next two on a claim.
const (
	Checkmate            Reason = "checkmate"
	Stalemate            Reason = "stalemate"
	InsufficientMaterial Reason = "insufficient-material"
	FivefoldRepetition   Reason = "fivefold-repetition"
	SeventyFiveMoves     Reason = "seventy-five-moves"
	ThreefoldRepetition  Reason = "threefold-repetition"
	FiftyMoves           Reason = "fifty-moves"
	Resignation          Reason = "resignation"
	Agreement            Reason = "agreement"
	TimeForfeit          Reason = "time-forfeit"
)

// An Outcome is how a game ended. The zero value is a game that has not.
// A Resignation or TimeForfeit is a Draw when the opponent has no mating material.
type Outcome struct {
	Result Result
	Reason Reason
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != "" }

// Winner returns who won, and false for a draw or an unfinished game.
func (o Outcome) Winner() (engine.Color, bool) {
	if o.Result == BlackWins {
		return engine.Black, true
	}
	return engine.White, o.Result == WhiteWins
}

// String says who won and why, as in "White wins by checkmate".
func (o Outcome) String() string {
	winner, decisive := o.Winner()
	switch {
	case !o.Over():
		return "The game is not over"
	case decisive:
		return winner.Title() + " wins" + winPhrases[o.Reason]
	case o.Result != Draw: // a forfeit, or points that do not add up to one
		return "Decided by the arbiter"
	}
	return "Draw" + drawPhrases[o.Reason]
}

var winPhrases = map[Reason]string{Checkmate: " by checkmate", Resignation: " by resignation", TimeForfeit: " on time"}

var drawPhrases = map[Reason]string{
	Stalemate:            " by stalemate",
	InsufficientMaterial: ": neither side has the material to mate",
	FivefoldRepetition:   " by fivefold repetition",
	SeventyFiveMoves:     ": 75 moves each without a capture or a pawn move",
	ThreefoldRepetition:  " by threefold repetition",
	FiftyMoves:           " by the fifty-move rule",
	Agreement:            " by agreement",
	Resignation:          ": one side resigned, but the other has no material to mate",
	TimeForfeit:          ": a flag fell, but the other side has no material to mate",
}

func winFor(c engine.Color, reason Reason) Outcome {
	return Outcome{[...]Result{WhiteWins, BlackWins}[c], reason}
}

// judge returns the ending that the last of the positions brings about by itself, if any.
func judge(positions []engine.Position) Outcome {
	p := positions[len(positions)-1]
	switch stuck := !p.HasMoves(); {
	case stuck && p.InCheck():
		return winFor(p.Turn().Other(), Checkmate)
	case stuck:
		return Outcome{Draw, Stalemate}
	case !p.CanMate(engine.White) && !p.CanMate(engine.Black):
		return Outcome{Draw, InsufficientMaterial}
	case occurrences(positions) >= 5:
		return Outcome{Draw, FivefoldRepetition}
	case p.HalfMoves() >= 2*75:
		return Outcome{Draw, SeventyFiveMoves}
	}
	return Outcome{}
}

// occurrences counts how often the last of the positions has stood on the board.
func occurrences(positions []engine.Position) int {
	last := positions[len(positions)-1]
	count := 0
	for i := range slices.Backward(positions) {
		if len(positions)-1-i > last.HalfMoves() {
			break
		}
		if positions[i].Key() == last.Key() {
			count++
		}
	}
	return count
}
