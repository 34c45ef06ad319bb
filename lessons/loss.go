package lessons

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// A Loss is the moment at which a castling right went.
type Loss struct {
	// Ply is the index of the move that ended the right.
	Ply int
	// Castled is set when the player used this right or the other one.
	Castled bool
	// Text is a sentence, such as "The rook left g1 on move 7."
	Text string

	clause string
}

// RightLost finds the move that ended one of a player's rights. It reports false if the right
// still stands after the moves, or was not there at the start.
func RightLost(start engine.Position, moves []engine.Move, c engine.Color, side variants.Side) (Loss, bool) {
	p := start
	for ply, m := range moves {
		next := p.Play(m)
		if rook := p.Right(c, side); rook != engine.NoSquare && next.Right(c, side) == engine.NoSquare {
			clause := fmt.Sprintf("%s on move %d", howLost(p, m, c, rook), p.MoveNumber())
			return Loss{Ply: ply, Castled: m.IsCastling(), Text: words.Sentence(clause), clause: clause}, true
		}
		p = next
	}
	return Loss{}, false
}

// WhyNoRight says in a clause why a player lacks a right after the moves: "the rook left g1 on move 7".
func WhyNoRight(start engine.Position, moves []engine.Move, c engine.Color, side variants.Side) string {
	if loss, lost := RightLost(start, moves, c, side); lost {
		return loss.clause
	}
	return neverHadRight(start, c, side)
}

func howLost(p engine.Position, m engine.Move, c engine.Color, rook engine.Square) string {
	switch {
	case m.IsCastling():
		return c.Title() + " castled " + p.Variant().CastlingName(engine.CastlingSide(m))
	case m.IsAdjustment():
		return fmt.Sprintf("the %s on %s swapped with a bishop", p.At(m.To()).Kind(), m.To())
	case m.To() == rook:
		return fmt.Sprintf("the rook on %s was captured", rook)
	}
	return fmt.Sprintf("the %s left %s", p.At(m.From()).Kind(), m.From())
}

// neverHadRight says why a game began without a right.
func neverHadRight(start engine.Position, c engine.Color, side variants.Side) string {
	v, king := start.Variant(), start.King(c)
	if _, isStart := start.Start(); !isStart || castlesFromAnywhere(v) {
		return fmt.Sprintf("the position was set up without %s's right to %s", c.Title(), v.CastlingName(side))
	}
	corner := engine.SquareAt(int(side)*(v.Files()-1), c.HomeRank())
	if !v.CanHoldRight(king.File(), corner.File()) {
		return fmt.Sprintf("in %s only a king that starts on the e-file castles, and this one began on %s", v.Title(), king)
	}
	return fmt.Sprintf("in %s only a rook that starts in a corner castles, and none began on %s", v.Title(), corner)
}
