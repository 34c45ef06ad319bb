package main

import (
	"math"
	"math/rand/v2"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/nnue"
)

// A walker plays plausible moves without searching, which is what makes a hundred million positions affordable.
type walker struct {
	line   nnue.Stack
	random *rand.Rand

	next           board.Board
	options        board.Options
	moves, replies []board.Move
}

// choose takes what hangs, and otherwise the best of so many moves drawn at random, by the built-in
// network. It returns zero if no move is legal, and reports whether the position is quiet.
func (w *walker) choose(b *board.Board, draws int) (best board.Move, quiet bool) {
	if capture, _ := w.winningCapture(b); capture != 0 {
		return capture, false
	}
	w.moves = b.AppendMoves(w.moves[:0])
	w.line.Set(0, b)
	most := math.MinInt
	for i := range w.moves {
		j := i + w.random.IntN(len(w.moves)-i)
		m := w.moves[j]
		w.moves[j] = w.moves[i]

		w.next = *b
		w.next.Play(m)
		w.line.Set(1, &w.next)
		score := -w.line.Score(1)
		if score <= most {
			draws--
		} else if _, loss := w.winningCapture(&w.next); score-loss > most {
			best, most = m, score-loss
			// A move that gives something away does not count as a draw.
			draws -= 1 - min(loss, 1)
		}
		if draws <= 0 {
			break
		}
	}
	return best, !b.Checkers().Any()
}

// winningCapture returns the greatest capture or promotion that wins material, if there is one, and what it takes.
func (w *walker) winningCapture(b *board.Board) (best board.Move, most int) {
	b.Generate(&w.options, b.NoisyTargets())
	w.replies = w.options.Append(w.replies[:0])
	for _, m := range w.replies {
		if gain := board.Values[b.Captured(m).Kind()] + board.Values[m.Promotion()]; gain > most && b.SEE(m, 1) {
			best, most = m, gain
		}
	}
	return best, most
}
