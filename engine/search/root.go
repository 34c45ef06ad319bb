package search

import (
	"cmp"
	"slices"
	"time"

	"github.com/backrank/backrank/engine/internal/board"
)

// A rootMove is a move that the search may choose, with its latest result.
type rootMove struct {
	move  board.Move
	line  Line
	nodes int64
	// leaning is added to the evaluation of all that follows the move.
	leaning int
}

// listRoots finds the moves to choose from, the most promising first.
func (w *worker) listRoots() {
	f := w.at(0)
	tt, _ := w.table.probe(f.board.Key())
	w.evaluate(0, tt)
	f.board.FindThreats(&f.threats)
	legal := f.board.AppendMoves(nil)
	narrow := func(keep func(board.Move) bool) {
		if slices.ContainsFunc(legal, keep) {
			legal = slices.DeleteFunc(legal, func(m board.Move) bool { return !keep(m) })
		}
	}
	narrow(func(m board.Move) bool { return slices.Contains(w.request.Only, m) })
	// A player finds their own moves more readily than the opponent's.
	own := w.handicap
	own.oversight /= 3
	narrow(func(m board.Move) bool { return !own.overlooks(&f.board, m, w.at(-1).move) })

	w.roots = w.roots[:0]
	p := &f.pickers[0]
	p.begin(&f.board, tt.move(), true)
	for m := p.next(w, 0); m != 0; m = p.next(w, 0) {
		if slices.Contains(legal, m) {
			line := Line{Moves: append(make([]board.Move, 0, 24), m)}
			w.roots = append(w.roots, rootMove{move: m, line: line, leaning: w.handicap.leaning(&f.board, m, w.request.Moves)})
		}
	}
}

func (w *worker) lineCount() int { return min(max(w.request.Lines, 1), len(w.roots)) }

// deepen searches one ply deeper each time until a limit is reached.
func (w *worker) deepen(progress func(Report)) {
	steady := 0
	for w.rootDepth = 1; w.rootDepth <= w.depth; w.rootDepth++ {
		before := w.roots[0]
		for i := range w.lineCount() {
			if w.aspirationSearch(i); w.stopped {
				return
			}
			slices.SortStableFunc(w.roots[:i+1], func(a, b rootMove) int { return cmp.Compare(b.line.Score, a.line.Score) })
		}
		if progress != nil {
			progress(w.report())
		}

		best := &w.roots[0]
		if steady++; best.move != before.move {
			steady = 0
		}
		if w == w.workers[0] && (w.settled() || w.enough(steady, int(before.line.Score-best.line.Score), float64(best.nodes)/float64(w.nodes))) {
			return
		}
	}
}

// settled reports whether more depth would change nothing: every line ends in a mate well within
// it, or the clock is running and there is no choice.
func (w *worker) settled() bool {
	if len(w.roots) == 1 && w.target != never {
		return w.rootDepth >= 4
	}
	for _, r := range w.roots[:w.lineCount()] {
		if moves, ok := r.line.Score.Mate(); !ok || w.rootDepth < 4*max(moves, -moves)+8 {
			return false
		}
	}
	return true
}

// aspirationSearch finds the best of the moves from that index on. It expects a score near the last one, and
// widens its window until the score falls inside.
func (w *worker) aspirationSearch(first int) {
	alpha, beta, margin := -infinity, infinity, 11
	if expected := int(w.roots[first].line.Score); w.rootDepth >= 4 && !isMate(expected) {
		margin += expected * expected / 16384
		alpha, beta = max(expected-margin, -infinity), min(expected+margin, infinity)
	}
	for depth := w.rootDepth; ; margin += margin / 2 {
		switch score := w.searchRoot(first, depth, alpha, beta); {
		case w.stopped:
			return
		case score <= alpha:
			alpha, beta, depth = max(score-margin, -infinity), (alpha+beta)/2, w.rootDepth
		case score >= beta:
			beta = min(score+margin, infinity)
			if !isMate(score) {
				depth = max(depth-1, w.rootDepth-3, 1)
			}
		default:
			return
		}
	}
}

// searchRoot brings each move that proves best so far to the front, so a search that breaks off
// still gains from what it finished.
func (w *worker) searchRoot(first, depth, alpha, beta int) int {
	f, best := w.at(0), -infinity
	w.at(2).killer, w.at(2).cutoffs = 0, 0
	for i := first; i < len(w.roots) && alpha < beta; i++ {
		r, nodesBefore := &w.roots[i], w.nodes
		w.leaning = r.leaning
		w.play(0, r.move)
		score := infinity
		if i > first {
			reduction := 0
			if depth >= 3 && i > first+2 && f.quiet {
				reduction = min(max(lateReduction(depth, i-first)/reductionUnit-1, 0), depth-2)
			}
			score = -w.search(1, depth-1-reduction, -alpha-1, -alpha, true)
			if score > alpha && reduction > 0 {
				score = -w.search(1, depth-1, -alpha-1, -alpha, true)
			}
		}
		if score > alpha {
			score = -w.search(1, depth-1, -beta, -alpha, false)
		}
		r.nodes += w.nodes - nodesBefore
		if w.stopped {
			break
		}
		best = max(best, score)
		if score > alpha {
			alpha = score
			f.extendPV(r.move, w.at(1))
			// A move that fails high has no line of its own yet, and its last is better than none.
			if r.line.Score, r.line.Depth = Score(score), w.rootDepth; score < beta || f.pvLength > 1 || isMate(score) {
				r.line.Moves = append(r.line.Moves[:0], f.pv[:f.pvLength]...)
			}
			found := *r
			copy(w.roots[first+1:], w.roots[first:i])
			w.roots[first] = found
		}
	}
	return best
}

func (w *worker) report() Report {
	r := Report{Nodes: w.nodes, Elapsed: time.Since(w.began)}
	for _, helper := range w.workers[1:] {
		r.Nodes += helper.published.Load()
	}
	for _, root := range w.roots[:w.lineCount()] {
		// A search stopped within its first depth has scores for only some moves.
		if line := root.line; line.Depth > 0 || len(r.Lines) == 0 {
			line.Moves = slices.Clone(line.Moves)
			r.Lines = append(r.Lines, line)
		}
	}
	slices.SortStableFunc(r.Lines, func(a, b Line) int { return cmp.Compare(b.Score, a.Score) })
	return r
}
