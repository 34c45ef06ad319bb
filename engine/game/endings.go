package game

import (
	"errors"
	"fmt"
	"time"

	"github.com/backrank/backrank/engine"
)

// Claims lists the draws that can be claimed in the position on the board.
func (g *Game) Claims() []Reason {
	var claims []Reason
	if g.Placing() || g.Outcome().Over() {
		return nil
	}
	if occurrences(g.positions) >= 3 {
		claims = append(claims, ThreefoldRepetition)
	}
	if g.Position().HalfMoves() >= 2*50 {
		claims = append(claims, FiftyMoves)
	}
	return claims
}

// Claim ends the game by the first of its Claims, or says how far it is from one.
func (g *Game) Claim(now time.Time) error {
	switch err := g.goesOn(now); {
	case err != nil:
		return err
	case g.Placing():
		return errors.New("there is no draw to claim before the first move")
	case len(g.Claims()) == 0:
		return fmt.Errorf("there is no draw to claim: the position has stood %d of 3 times, and the fifty-move count is %d",
			occurrences(g.positions), g.Position().HalfMoves()/2)
	}
	return g.end(Outcome{Draw, g.Claims()[0]}, now)
}

// Agree ends the game in a draw by agreement.
func (g *Game) Agree(now time.Time) error { return g.end(Outcome{Draw, Agreement}, now) }

// Resign gives the game up for a player.
func (g *Game) Resign(c engine.Color, now time.Time) error {
	return g.end(g.lossFor(c, Resignation), now)
}

// CheckFlag ends the game if the player to move has run out of time, and reports whether it did.
func (g *Game) CheckFlag(now time.Time) bool {
	c := g.Turn()
	if clock := g.Clock(c, now); g.Outcome().Over() || len(g.record.Controls[c]) == 0 || clock.Left+clock.Delay > 0 {
		return false
	}
	g.Stop(now)
	g.record.Outcome = g.lossFor(c, TimeForfeit)
	return true
}

func (g *Game) lossFor(c engine.Color, reason Reason) Outcome {
	if !g.Placing() && !g.Position().CanMate(c.Other()) {
		return Outcome{Draw, reason}
	}
	return winFor(c.Other(), reason)
}

func (g *Game) goesOn(now time.Time) error {
	if g.CheckFlag(now); g.Outcome().Over() {
		return ErrOver
	}
	return nil
}

func (g *Game) end(outcome Outcome, now time.Time) error {
	if err := g.goesOn(now); err != nil {
		return err
	}
	g.Stop(now)
	g.record.Outcome = outcome
	return nil
}
