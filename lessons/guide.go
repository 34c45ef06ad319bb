package lessons

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// A Guide is one castling, explained.
type Guide struct {
	engine.Castling
	// Landing gives the variant's rule for where the pieces land.
	Landing string
	// Shape points out what is unusual about this castling, such as a king that stays. It may be empty.
	Shape string
	// Checks is the checklist: a line for each rule that holds, and for each fault.
	Checks []Check
	// ForGood is set when this castling can never be played in this game.
	ForGood bool
	// Verdict says what all this means for the player.
	Verdict string
}

// A Check is one line of the checklist.
type Check struct {
	Rule  engine.Rule
	State State
	// Text is a sentence.
	Text string
}

// A State is how a rule stands.
type State uint8

// The states of a rule.
const (
	Holds State = iota
	Broken
	Undecided // it cannot be judged until another rule holds
)

// Explain gives the guide to a player's castling in the position that the moves reach from start.
// The moves must be legal. They let it say when a right was lost.
func Explain(start engine.Position, moves []engine.Move, c engine.Color, side variants.Side) Guide {
	p := start
	for _, m := range moves {
		p = p.Play(m)
	}
	g := Guide{Castling: p.Castling(c, side), Landing: LandingRule(p.Variant(), c, side)}
	switch {
	case g.Breaks(engine.NoRight):
		g.ForGood = true
		if loss, lost := RightLost(start, moves, c, side); lost {
			g.Checks = []Check{{engine.NoRight, Broken, loss.Text}}
			g.Verdict = "This is for good: a lost right never comes back."
		} else {
			g.Checks = []Check{{engine.NoRight, Broken, words.Sentence(neverHadRight(start, c, side))}}
			g.Verdict = "This is for good: no move can earn a right."
		}
	case g.Breaks(engine.NoRoom):
		g.ForGood = true
		g.Checks = []Check{{engine.NoRight, Holds, unmoved}, {engine.NoRoom, Broken, g.Faults[0].Text}}
		g.Verdict = "This is for good: the king cannot make room without moving, and moving loses the right."
	default:
		g.Shape, g.Checks, g.Verdict = shape(g.Castling), checklist(p, g.Castling), verdict(p, g.Castling)
	}
	return g
}

const unmoved = "Neither piece has moved."

func checklist(p engine.Position, c engine.Castling) []Check {
	crossing := "The king crosses no attacked square."
	if len(c.King.Squares()) < 2 {
		crossing = "The king has no square to cross."
	}
	checks := []Check{{engine.NoRight, Holds, unmoved}}
	for _, rule := range []Check{
		{engine.Blocked, Holds, "The way is clear for both."},
		{engine.InCheck, Holds, "The king is not in check."},
		{engine.Attacked, Holds, crossing},
		{engine.EndsInCheck, Holds, "The king lands safely."},
	} {
		faults := squaresAt(c, rule.Rule)
		switch {
		case len(faults) == 0 && rule.Rule == engine.EndsInCheck && landingIsTaken(c):
			checks = append(checks, Check{rule.Rule, Undecided, "Safe landing: judged once both squares are free."})
		case len(faults) == 0:
			checks = append(checks, rule)
		case len(faults) > 2 && rule.Rule == engine.Blocked:
			// A crowded rank would fill the screen with one sentence a piece.
			checks = append(checks, Check{rule.Rule, Broken, "The way is blocked by " + piecesOn(p, faults) + "."})
		default:
			for _, fault := range c.Faults {
				if fault.Rule == rule.Rule {
					checks = append(checks, Check{rule.Rule, Broken, fault.Text})
				}
			}
		}
	}
	return checks
}

func squaresAt(c engine.Castling, rule engine.Rule) []engine.Square {
	var squares []engine.Square
	for _, fault := range c.Faults {
		if fault.Rule == rule {
			squares = append(squares, fault.Square)
		}
	}
	return squares
}

func landingIsTaken(c engine.Castling) bool {
	for _, s := range squaresAt(c, engine.Blocked) {
		if s == c.King.To || s == c.Rook.To {
			return true
		}
	}
	return false
}

func piecesOn(p engine.Position, squares []engine.Square) string {
	names := make([]string, len(squares))
	for i, s := range squares {
		names[i] = fmt.Sprintf("%s %s", p.At(s).Kind(), s)
	}
	return words.And(names)
}

// shape names what makes a castling look unlike the classical one.
func shape(c engine.Castling) string {
	king, rook := c.King, c.Rook
	switch {
	case king.From == king.To:
		return "The king stays: only the rook moves."
	case rook.From == rook.To:
		return "The rook stays: only the king moves."
	case king.To == rook.From && rook.To == king.From:
		return "King and rook swap places."
	case (king.To < king.From) != (rook.From < king.From):
		return "The king moves away from its rook."
	case len(king.Squares()) == 1:
		return "The king steps just one square."
	}
	return ""
}
