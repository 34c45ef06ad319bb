package puzzle

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

// landingIn plays a game until its castling is legal, and asks where the pieces land.
func landingIn(g *game) (Puzzle, bool) {
	if !g.reach(g.legalGoal(nil)) {
		return Puzzle{}, false
	}
	p, c := g.puzzle(Landing), g.plan
	v := p.Position.Variant()
	p.Prompt = fmt.Sprintf("%s castles %s, with the king on %s and the rook on %s. Where do they land?",
		c.Color.Title(), c.Name, c.King.From, c.Rook.From)
	p.Explanation = judge.Journeys(c) + " " + lessons.LandingRule(v, c.Color, c.Side)
	p.Topics = []practice.Topic{practice.Landing(v, c)}
	return p, true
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
	return Puzzle{Kind: kind, Position: g.position, last: g.last, Castling: g.castling(g.position), Rook: g.plan.Rook.From}
}

// PairJourneys says where Chess960's castling takes a king and a rook from those files of White's rank.
func PairJourneys(king, rook int) string {
	kingTo, rookTo, _ := variants.Chess960.Landing(king, rook)
	path := func(from, to int) engine.Path {
		return engine.Path{From: engine.SquareAt(from, 0), To: engine.SquareAt(to, 0)}
	}
	return judge.Journeys(engine.Castling{King: path(king, kingTo), Rook: path(rook, rookTo)})
}
