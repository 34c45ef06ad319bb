package puzzle

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

// landingIn plays a game until its castling is the only legal one, and asks where the pieces land. The
// castling is not named, or the answer would need no look at the board.
func landingIn(g *game) (Puzzle, bool) {
	if !g.blockOther() || !g.reach(g.legalGoal(plainlyAlone)) {
		return Puzzle{}, false
	}
	p, c := g.puzzle(Landing), g.plan
	v := p.Position.Variant()
	p.Prompt = c.Color.Title() + " can castle only one way here. Where do the king and the rook land?"
	p.Explanation = fmt.Sprintf("Only %s is legal. %s %s", c.Name, judge.Journeys(c), lessons.LandingRule(v, c.Color, c.Side))
	p.Topics = []practice.Topic{practice.Landing(v, c)}
	return p, true
}

// blockOther picks a piece that blocks only the other castling, and is to stay at home. It reports
// false if one is needed and there is none.
func (g *game) blockOther() bool {
	faults := g.position.Castling(g.plan.Color, g.plan.Side.Other()).Faults
	faults = slices.DeleteFunc(faults, func(f engine.Fault) bool { return g.needs(f.Square) })
	if len(faults) > 0 {
		g.anchored = faults[g.random.IntN(len(faults))].Square
	}
	return len(faults) > 0
}

// plainlyAlone reports whether a bare diagram shows the other castling to be illegal.
func plainlyAlone(p engine.Position, c engine.Castling) bool {
	if other := p.Castling(c.Color, c.Side.Other()); !other.Breaks(engine.NoRight) {
		return !other.Legal()
	}
	king := c.King.From
	return !slices.ContainsFunc(p.Find(engine.PieceOf(c.Color, engine.Rook)), func(rook engine.Square) bool {
		return rook.Rank() == king.Rank() && (rook > king) != (c.Side == variants.High) && p.Variant().CanHoldRight(king.File(), rook.File())
	})
}

// legalGoal is met when the castling is legal, and passes one more test if there is one.
func (g *game) legalGoal(also func(engine.Position, engine.Castling) bool) goal {
	return goal{holds: func(p engine.Position) bool {
		c := g.castling(p)
		return c.Legal() && (also == nil || also(p, c))
	}}
}

// puzzle begins a puzzle on the game's position and castling.
func (g *game) puzzle(kind Kind) Puzzle {
	return Puzzle{Kind: kind, Position: g.position, last: g.played[len(g.played)-1], Castling: g.castling(g.position), Rook: g.plan.Rook.From}
}

// Shaped deals a Landing puzzle whose castling has one of [practice.AllShapes], which the variant must have.
func (s *Source) Shaped(shape practice.Topic) Puzzle {
	return s.landing(func(p plan) bool { return practice.ShapeOf(p.files()) == shape })
}
