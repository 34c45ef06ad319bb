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

	known      entry
	knownScore int
	knownMove  board.Move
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
	if w.stopped || ply >= maxPly || w.isDraw(ply) {
		return 0
	}
	n := node{frame: f, ply: ply, depth: min(depth, maxDepth), pv: beta-alpha > 1, cut: cut, inCheck: b.Checkers().Any()}

	// No line from here can beat a mate that is already nearer the root.
	n.alpha, n.beta = max(alpha, ply-mate), min(beta, mate-ply-1)
	if n.alpha >= n.beta {
		return n.alpha
	}

	// An earlier search of the position may settle it.
	known, slot := w.table.probe(b.Key())
	if f.excluded == 0 {
		n.known, n.knownScore, n.knownMove = known, known.score(ply), known.move()
		if !n.pv && known.depth() >= depth && known.proves(n.knownScore, n.beta) && b.HalfMoves() < fiftyMoves-10 {
			return n.knownScore
		}
	}

	raw := w.evaluate(f, known)
	n.improving = w.improves(ply)
	w.at(ply+1).killer, w.at(ply+2).cutoffs = 0, 0
	if f.excluded == 0 {
		f.doubleExtensions = w.at(ply - 1).doubleExtensions
		if !n.pv && !n.inCheck {
			if score, ok := w.shortcut(&n); ok {
				return score
			}
		}
		// With no move to try first, a shallower search finds one cheaply for the next time.
		if n.knownMove == 0 && n.depth >= 4 && (n.pv || n.cut) {
			n.depth--
		}
	}

	result := w.searchMoves(&n)
	if w.stopped || f.excluded != 0 {
		return result.score
	}
	result.depth, result.eval, result.pv = n.depth, raw, n.pv || known.wasPV()
	w.table.store(slot, b.Key(), ply, result)

	// Learn by how much the evaluation errs in positions like this one.
	if !n.inCheck && (result.move == 0 || !isNoisy(b, result.move)) && !isMate(result.score) &&
		(result.score > f.eval && result.bound != atMost || result.score < f.eval && result.bound != atLeast) {
		w.history.correct(b, result.score-f.eval, n.depth)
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
	best := finding{score: -infinity, bound: atMost}
	var failed tried
	count := 0

	p := &n.pickers[oneIf(n.excluded != 0)]
	p.begin(b, n.knownMove, true)
	for m := p.next(w, n.ply); m != 0; m = p.next(w, n.ply) {
		if m == n.excluded || count > 0 && w.handicap.overlooks(b, m, w.at(n.ply-1).move) {
			continue
		}
		count++
		c := candidate{move: m, number: count, noisy: isNoisy(b, m)}
		if c.noisy {
			c.history = int(*w.history.ofCapture(b, m))
		} else {
			c.history = w.quietHistory(n.ply, m)
		}
		if best.score >= -decisive && hasPieces(b) && n.prunes(&c, p) {
			continue
		}

		extension := 0
		if m == n.knownMove {
			var refuted bool
			if extension, refuted = w.singularity(n); refuted {
				return finding{score: n.beta, bound: atLeast, move: m}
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
				best.bound = atLeast
				n.cutoffs++
				w.learn(n, m, &failed)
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

// searchMove gives the first move a full search. The others need only be shown to be no better,
// the late ones at less depth, and are searched again if that fails.
func (w *worker) searchMove(n *node, c *candidate, depth, best int) int {
	w.play(n.ply, c.move)
	next, score := n.ply+1, infinity
	switch {
	case n.depth >= 2 && c.number > 1+oneIf(n.pv):
		reduced := min(max(depth-n.reduction(c, w.at(next)), 1), depth)
		score = -w.search(next, reduced, -n.alpha-1, -n.alpha, true)
		if score > n.alpha && reduced < depth {
			depth += oneIf(score > best+40+2*depth) - oneIf(score < best+8)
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
