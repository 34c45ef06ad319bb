package search

import "github.com/backrank/backrank/engine/internal/board"

// A node is one call of the search, as its steps share it.
type node struct {
	*frame
	ply, depth, alpha, beta int
	// pv is set on the principal variation, and cut where some move is expected to refute the last.
	pv, cut bool
	// improving is set when the mover stands better than on their last turn.
	improving, inCheck bool

	tt      entry
	ttScore int
	ttMove  board.Move
}

// search returns a position's score if it lies between alpha and beta, and otherwise a bound on it.
// Once the worker has stopped, what it returns means nothing.
func (w *worker) search(ply, depth, alpha, beta int, cut bool) int {
	if depth <= 0 {
		return w.quiesce(ply, alpha, beta)
	}
	f := w.at(ply)
	b := &f.board
	f.pvLength = 0
	if score, ok := w.outcome(ply); ok {
		return score
	}
	n := node{frame: f, ply: ply, depth: min(depth, maxDepth), pv: beta-alpha > 1, cut: cut, inCheck: b.Checkers().Any()}

	// Mate distance pruning: no line from here can beat a mate that is already nearer the root.
	n.alpha, n.beta = max(alpha, ply-mate), min(beta, mate-ply-1)
	if n.alpha >= n.beta {
		return n.alpha
	}

	// The transposition table: an earlier search of the position may settle it.
	tt, slot := w.table.probe(b.Key())
	if f.excluded == 0 {
		n.tt, n.ttScore, n.ttMove = tt, tt.score(ply), tt.move()
		if !n.pv && tt.depth() >= depth && tt.proves(n.ttScore, n.beta) && b.HalfMoves() < fiftyMoves-10 {
			return n.ttScore
		}
	}

	raw := w.evaluate(ply, tt)
	n.improving = w.improves(ply)
	w.at(ply+1).killer, w.at(ply+2).cutoffs = 0, 0
	if f.excluded == 0 {
		f.doubleExtensions = w.at(ply - 1).doubleExtensions
		if !n.inCheck {
			w.rateLastMove(&n)
		}
		if !n.pv && !n.inCheck {
			if score, ok := w.pruneNode(&n); ok || w.stopped {
				return score
			}
		}
		// Internal iterative reduction: with no move to try first, a shallower search finds one cheaply for the next time.
		if n.ttMove == 0 && n.depth >= 4 && (n.pv || n.cut) {
			n.depth--
		}
	}

	result := w.searchMoves(&n)
	if w.stopped || f.excluded != 0 {
		return result.score
	}
	result.depth, result.eval, result.pv = n.depth, raw, n.pv || tt.wasPV()
	w.table.store(slot, b.Key(), ply, result)

	// Correction history: learn by how much the evaluation errs in positions like this one.
	if !n.inCheck && (result.move == 0 || !b.IsNoisy(result.move)) && !isMate(result.score) &&
		(result.score > f.eval && result.bound != upperBound || result.score < f.eval && result.bound != lowerBound) {
		w.corrections.update(b, result.score-f.eval, n.depth)
	}
	return result.score
}

func (w *worker) improves(ply int) bool {
	earlier := w.at(ply - 2).eval
	if earlier == noScore {
		earlier = w.at(ply - 4).eval
	}
	return w.at(ply).eval > earlier
}

// searchMoves tries the moves in turn, until one is too good for the opponent to allow.
func (w *worker) searchMoves(n *node) finding {
	b := &n.board
	best := finding{score: -infinity, bound: upperBound}
	var failed tried
	count := 0
	b.FindThreats(&n.threats)

	p := &n.pickers[oneIf(n.excluded != 0)]
	p.begin(b, n.ttMove, true)
	for m := p.next(w, n.ply); m != 0; m = p.next(w, n.ply) {
		if m == n.excluded || count > 0 && w.handicap.overlooks(b, m, w.at(n.ply-1).move) {
			continue
		}
		count++
		c := candidate{move: m, number: count, noisy: b.IsNoisy(m)}
		if c.noisy {
			c.history = int(*w.history.ofCapture(b, m))
		} else {
			c.history = w.quietHistory(n.ply, m)
		}
		if best.score >= -decisive && hasPieces(b) && n.prunes(&c, p) {
			continue
		}

		extension := 0
		if m == n.ttMove {
			var refuted bool
			if extension, refuted = w.singularExtension(n); refuted || w.stopped {
				return finding{score: n.beta, bound: lowerBound, move: m}
			}
		}
		n.doubleExtensions += oneIf(extension > 1)
		score := w.searchMove(n, &c, n.depth-1+extension, best.score)
		n.doubleExtensions -= oneIf(extension > 1)
		if w.stopped {
			return best
		}

		best.score = max(best.score, score)
		if score > n.alpha {
			best.move, best.bound, n.alpha = m, exact, score
			if n.pv {
				n.extendPV(m, w.at(n.ply+1))
			}
			if score >= n.beta {
				best.bound = lowerBound
				n.cutoffs++
				w.updateHistories(n, m, &failed)
				return best
			}
		} else {
			failed.add(m)
		}
	}

	switch {
	case count > 0:
		if best.move == 0 {
			w.creditLastMove(n)
		}
	case n.excluded != 0:
		best.score = n.alpha
	case n.inCheck:
		best.score, best.bound = n.ply-mate, exact
	default:
		best.score, best.bound = 0, exact
	}
	return best
}

// A candidate is a move about to be searched, and its place in the order.
type candidate struct {
	move            board.Move
	number, history int
	noisy           bool
}

// searchMove is principal variation search with late move reductions. The first move gets a full
// search. The others need only be shown to be no better, the late ones at less depth, and are
// searched again if that fails.
func (w *worker) searchMove(n *node, c *candidate, depth, best int) int {
	w.play(n.ply, c.move)
	next, score := n.ply+1, infinity
	switch {
	case n.depth >= 2 && c.number > 1+oneIf(n.pv):
		reduced := min(max(depth-n.reduction(c, w.at(next)), 1), depth)
		score = -w.search(next, reduced, -n.alpha-1, -n.alpha, true)
		if score > n.alpha && reduced < depth {
			depth += oneIf(score > best+30+2*depth) - oneIf(score < best+6)
			if depth > reduced {
				score = -w.search(next, depth, -n.alpha-1, -n.alpha, !n.cut)
			}
		}
	case !n.pv || c.number > 1:
		score = -w.search(next, depth, -n.alpha-1, -n.alpha, !n.cut)
	}
	if n.pv && score > n.alpha {
		score = -w.search(next, depth, -n.beta, -n.alpha, false)
	}
	return score
}
