package main

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/lessons/internal/tactic"
	"github.com/backrank/backrank/variants"
)

// A judge decides whether a position is a tactic that castling decides. The same judge sits several
// times, each time with a deeper analyst.
type judge struct {
	// analyst checks the theme, and referee the solver's moves.
	analyst
	referee analyst
	// margin is how far each of the solver's moves must beat the next best.
	margin int
}

// Scores, in hundredths of a pawn.
const (
	pawn    = 100
	winning = 150
	holding = -150
)

// A hearing is a judge's look at one position.
type hearing struct {
	judge
	fork
	position engine.Position
	find     tactic.Find
	// sequel carries on from the solution.
	sequel []engine.Move
}

func (j judge) hear(m moment) (tactic.Find, bool) {
	h := hearing{judge: j, position: m.before.Play(m.move), find: tactic.Find{Before: m.before, Last: m.move}}
	var ok bool
	if h.fork, ok = j.referee.fork(h.position); !ok || h.fork.margin() < j.margin || h.first.Score < holding {
		return tactic.Find{}, false
	}
	ok = h.attacks() || h.defends() || h.prevents() || h.avoidsTrap()
	return h.find, ok
}

// attacks finds a mate or a win of material that has the solver's castling in it, and is not there
// without the right.
func (h *hearing) attacks() bool {
	early := h.first.Moves[:min(len(h.first.Moves), longestSolution)]
	if h.first.Score < winning || !solverCastles(early) || !h.solve() || !solverCastles(h.find.Solution) {
		return false
	}
	if h.find.Theme = tactic.Win; explain.IsMate(explain.After(h.position, h.find.Solution)) {
		h.find.Theme = tactic.Mate
	} else if !h.showGain() {
		return false
	}
	without := h.best(withoutRights(h.position, h.position.Turn()))
	return lead(h.first.Score, without.Score) >= h.judge.margin
}

// defends finds a castling that holds where the next best move loses material or the king.
func (h *hearing) defends() bool {
	castling := h.first.Moves[0]
	if !castling.IsCastling() || h.second.Score > pawn/2 {
		return false
	}
	h.find.Theme, h.find.Solution, h.sequel, h.find.Margin = tactic.Defence, []engine.Move{castling}, nil, h.fork.margin()
	return h.showLoss(h.second.Moves)
}

// prevents finds a win that stops the opponent's castling, and needs to.
func (h *hearing) prevents() bool {
	them := h.position.Turn().Other()
	if h.first.Score < winning || !canCastle(h.position, them) || h.obvious() || !stopsCastling(h.position, h.first.Moves) {
		return false
	}
	h.find.Theme, h.find.Contrast = tactic.Prevent, nil
	return (h.escapesOtherwise() || h.wouldEscape()) && h.solve() && h.showGain()
}

// escapesOtherwise reports whether the opponent castles in answer to the best move that lets them,
// and gains a pawn by having the right. That line becomes the contrast.
func (h *hearing) escapesOtherwise() bool {
	allowing := slices.DeleteFunc(h.position.Moves(), func(m engine.Move) bool { return len(castlings(h.position.Play(m))) == 0 })
	if len(allowing) == 0 {
		return false
	}
	rightless := h.best(withoutRights(h.position, h.position.Turn().Other()), allowing...)
	slow := rightless.Moves[0]
	escape := h.best(h.position.Play(slow))
	if !escape.Moves[0].IsCastling() || lead(rightless.Score, -escape.Score) < pawn {
		return false
	}
	h.find.Contrast = []engine.Move{slow, escape.Moves[0]}
	return true
}

// wouldEscape reports whether the castling that a quiet best move forbids would have answered it.
func (h *hearing) wouldEscape() bool {
	next := h.position.Play(h.first.Moves[0])
	return !next.InCheck() && slices.ContainsFunc(sides, func(side variants.Side) bool {
		c := h.position.Castling(next.Turn(), side)
		if !c.Legal() {
			return false
		}
		escaped, ok := castleRegardless(next, c)
		if !ok {
			return false
		}
		score := h.best(escaped).Score
		return score < winning && lead(h.first.Score, score) >= h.judge.margin
	})
}

// stopsCastling reports whether a line's first move leaves the opponent unable to castle, and not
// just for the length of a check.
func stopsCastling(p engine.Position, line []engine.Move) bool {
	them := p.Turn().Other()
	return len(line) > 1 && !canCastle(p.Play(line[0]), them) && !canCastle(explain.After(p, line[:2]), them)
}

// avoidsTrap finds a position where castling loses, and by its own doing: it is worse than passing.
func (h *hearing) avoidsTrap() bool {
	tempting := castlings(h.position)
	if len(tempting) == 0 || h.first.Moves[0].IsCastling() || h.obvious() {
		return false
	}
	castled := h.best(h.position, tempting...)
	if castled.Score > -winning || lead(-h.best(h.position.Play(engine.NullMove)).Score, castled.Score) < h.judge.margin {
		return false
	}
	h.find.Theme = tactic.Trap
	return h.showLoss(castled.Moves) && h.solve() && (h.showGain() || h.first.Score < winning)
}

// obvious reports whether the best move just takes back, or takes something that hangs.
func (h *hearing) obvious() bool {
	m := h.first.Moves[0]
	if h.position.Captured(m) == engine.NoPiece {
		return false
	}
	return m.To() == h.find.Last.To() && h.find.Before.Captured(h.find.Last) != engine.NoPiece || material.Profit(h.position, m) > pawn
}

func solverCastles(line []engine.Move) bool {
	for i := 0; i < len(line); i += 2 {
		if line[i].IsCastling() {
			return true
		}
	}
	return false
}
