package main

import (
	"context"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/lessons/internal/combination"
	"github.com/backrank/backrank/lessons/internal/tactic"
)

const (
	// A solver's move must reach won, and the next best must stay under notWon and be behind by the margin.
	won, notWon = 220, 130
	onlyMargin  = 200

	longestCombination = 9
)

// A solver decides whether a mistake allows a combination. As with a judge, several sit in turn.
type solver struct {
	analyst
	explainer explain.Explainer
	// thorough is set where the gain must be proved, and not only be seen in the line.
	thorough bool
}

// only returns the best line, and whether its first move alone wins. Every mate counts as that move.
func (s solver) only(p engine.Position) (search.Line, bool) {
	if mate := explain.MateInOne(p); mate != 0 {
		others := slices.DeleteFunc(p.Moves(), func(m engine.Move) bool { return explain.IsMate(p.Play(m)) })
		return search.Line{Score: search.MateIn(1), Moves: []engine.Move{mate}}, len(others) == 0 || s.best(p, others...).Score < explain.Decisive-onlyMargin
	}
	f, ok := s.fork(p)
	if !ok && p.HasMoves() {
		return s.best(p), false
	}
	return f.first, ok && f.first.Score >= won && f.second.Score < notWon && f.margin() >= onlyMargin
}

func (s solver) solve(m moment) (c combination.Combination, ok bool) {
	c.Before, c.Last = m.before, m.move
	p := c.Position()
	line, ok := s.only(p)
	if !ok {
		return c, false
	}
	// The solution goes on for as long as one move alone wins, and there is more to get.
	debt, solved := material.Gain(m.before, m.move), 1
	for ; solved+2 <= min(len(line.Moves), longestCombination); solved += 2 {
		if gained := explain.Winning(p, line.Moves, debt); !explain.IsMating(line.Score) && gained != nil && len(gained) <= solved+1 {
			break
		}
		next, isOnly := s.only(explain.After(p, line.Moves[:solved+1]))
		if !isOnly {
			break
		}
		line.Moves = slices.Concat(line.Moves[:solved+1], next.Moves)
	}
	idea := s.ideaOf(p, line, debt)
	if idea.Gain == explain.Nothing || len(idea.Line) < solved || len(idea.Line) > solved+2 || explain.IsMating(line.Score) && !explain.IsMate(explain.After(p, line.Moves[:solved])) {
		return c, false
	}
	c.Solution, c.Point, c.Themes = idea.Line[:solved], tactic.ClaimOf(idea), idea.Themes()
	return c, true
}

func (s solver) ideaOf(p engine.Position, line search.Line, debt int) explain.Idea {
	switch gained := explain.Winning(p, line.Moves, debt); {
	case s.thorough:
		return s.explainer.Line(context.Background(), p, line, debt)
	case explain.IsMate(explain.After(p, line.Moves)):
		return explain.Known(p, line.Moves, nil, explain.Mates)
	case gained != nil:
		return explain.Known(p, gained, nil, explain.Some)
	}
	return explain.Idea{}
}
