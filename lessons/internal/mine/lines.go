package main

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
)

// The most plies of a solution, and of a line that an explanation quotes.
const longestSolution, longestLine = 5, 7

// solve follows the best line for as long as it has a point still to make and the solver has one
// clearly best move. It leaves the rest of the line in the sequel.
func (h *hearing) solve() bool {
	p, f := h.position, h.fork
	var solution []engine.Move
	h.find.Margin = f.margin()
	for {
		line := f.first.Moves
		solution = append(solution, line[0])
		h.find.Solution, h.sequel, h.find.Margin = solution, line[1:], min(h.find.Margin, f.margin())
		if len(solution) >= longestSolution || len(line) < 3 || !h.unfinished(solution, f) {
			break
		}
		var ok bool
		p = explain.After(p, line[:2])
		if f, ok = h.referee.fork(p); !ok || f.margin() < h.judge.margin || f.first.Score < winning {
			break
		}
		solution = append(solution, line[1])
	}
	// A puzzle that stopped short of its mate would be called a mere win of material.
	return !explain.IsMating(h.first.Score) || explain.IsMate(explain.After(h.position, h.find.Solution))
}

// unfinished reports whether a winning solution has yet to mate, to castle or to collect its gain.
func (h *hearing) unfinished(solution []engine.Move, f fork) bool {
	rest := f.first.Moves[2:]
	collected := gain(h.position, slices.Concat(solution, f.first.Moves[1:2])) >= pawn
	return f.first.Score >= winning && (explain.IsMating(f.first.Score) || rest[0].IsCastling() || !collected)
}

// gain is the material that a line wins for the player who begins it.
func gain(p engine.Position, line []engine.Move) int {
	return material.Lead(explain.After(p, line), p.Turn()) - material.Lead(p, p.Turn())
}

// settles reports whether some beginning of a line, of at least so many plies, ends in mate or
// has changed the material as wanted with nothing about to be taken back.
func settles(p engine.Position, line []engine.Move, least int, wanted func(gain int) bool) bool {
	for n := least; n <= min(len(line), longestLine); n++ {
		end := explain.After(p, line[:n])
		if explain.IsMate(end) {
			return true
		}
		loot, _ := material.Hanging(end)
		calm := loot == 0 && (n == len(line) || end.Captured(line[n]) == engine.NoPiece)
		if calm && wanted(gain(p, line[:n])) && wanted(gain(p, line[:min(len(line), n+4)])) {
			return true
		}
	}
	return false
}

// showGain reports whether the solver's gain is soon on the board.
func (h *hearing) showGain() bool {
	return settles(h.position, slices.Concat(h.find.Solution, h.sequel), len(h.find.Solution), func(gain int) bool { return gain >= pawn })
}

// showLoss makes a failing line the contrast, and reports whether its loss comes soon enough to show.
func (h *hearing) showLoss(line []engine.Move) bool {
	ok := settles(h.position, line, 2, func(gain int) bool { return gain <= -pawn })
	h.find.Contrast = line[:min(len(line), 2)]
	return ok
}
