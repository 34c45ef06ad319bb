package search

import (
	"math/bits"

	"github.com/backrank/backrank/engine/internal/board"
)

// shortcut tries to settle a node off the principal variation without searching its moves.
func (w *worker) shortcut(n *node) (score int, ok bool) {
	estimate := n.eval
	if n.known.proves(n.knownScore, estimate) && !isMate(n.knownScore) {
		estimate = n.knownScore
	}
	if isMate(n.beta) {
		return 0, false
	}

	// So far ahead that a few plies will not change it.
	if n.depth <= 8 && estimate-75*(n.depth-oneIf(n.improving))-15 >= n.beta {
		return (estimate + n.beta) / 2, true
	}

	// So far behind that only a capture could help.
	if n.depth <= 3 && estimate+150+200*n.depth < n.alpha {
		if score = w.quiesce(n.ply, n.alpha, n.beta); score <= n.alpha {
			return score, true
		}
	}

	// Still ahead after passing the turn. With only pawns, having to move may be the trouble.
	if n.depth >= 3 && estimate >= n.beta && n.eval >= n.beta+120-20*n.depth &&
		w.at(n.ply-1).move != board.NullMove && hasPieces(&n.board) {
		w.play(n.ply, board.NullMove)
		depth := n.depth - 4 - n.depth/4 - min((estimate-n.beta)/180, 3)
		if score = -w.search(n.ply+1, depth, -n.beta, -n.alpha, !n.cut); score >= n.beta {
			return min(score, decisive), true
		}
	}
	return w.winningCapture(n)
}

// winningCapture looks for a capture that beats beta by so much in a shallow search that it would
// surely do so in a deep one.
func (w *worker) winningCapture(n *node) (score int, ok bool) {
	goal := n.beta + 190 - 50*oneIf(n.improving)
	if n.depth < 5 || isMate(goal) || n.known.depth() >= n.depth-3 && n.knownScore < goal {
		return 0, false
	}
	p := &n.pickers[0]
	p.begin(&n.board, n.knownMove, false)
	for m := p.next(w, n.ply); m != 0; m = p.next(w, n.ply) {
		if !gains(&n.board, m, goal-n.eval) {
			continue
		}
		w.play(n.ply, m)
		if -w.quiesce(n.ply+1, -goal, -goal+1) >= goal {
			if score = -w.search(n.ply+1, n.depth-4, -goal, -goal+1, !n.cut); score >= goal {
				return score, true
			}
		}
	}
	return 0, false
}

func hasPieces(b *board.Board) bool { return b.Side(b.Turn()).Without(b.Pawns()).Rest().Any() }

// prunes reports whether a move is too unpromising to search. It may also tell the picker to
// pass over the remaining quiet moves.
func (n *node) prunes(c *candidate, p *picker) bool {
	b := &n.board
	if c.number >= (3+n.depth*n.depth)/(2-oneIf(n.improving))+oneIf(n.pv) {
		p.quiets = false
	}
	if c.noisy {
		return n.depth <= 8 && !gains(b, c.move, -95*n.depth-c.history/128)
	}
	depth := max(n.depth-lateReduction(n.depth, c.number)/reductionUnit+c.history/8192, 0)
	if !n.inCheck && !checksDirectly(b, c.move) {
		if n.depth <= 4 && c.history < -3500*n.depth || depth <= 7 && n.eval+90+95*depth <= n.alpha {
			return true
		}
	}
	return !gains(b, c.move, -22*depth*depth-10)
}

func checksDirectly(b *board.Board, m board.Move) bool {
	return board.Attacks(b.At(m.From()), m.To(), b.Occupied()).Has(b.King(b.Turn().Other()))
}

// singularity searches every move but the table's. If none comes close, that move is forced and
// earns more depth. If another beats beta too, the last move is refuted twice over.
func (w *worker) singularity(n *node) (extension int, refuted bool) {
	if n.depth < 6 || n.ply >= 2*w.rootDepth || n.known.depth() < n.depth-3 ||
		n.known.bound()&atLeast == 0 || isMate(n.knownScore) {
		return 0, false
	}
	goal := n.knownScore - 3*n.depth/2
	n.excluded = n.knownMove
	score := w.search(n.ply, (n.depth-1)/2, goal-1, goal, n.cut)
	n.excluded = 0
	switch {
	case score < goal:
		return 1 + oneIf(!n.pv && score < goal-20 && n.doubleExtensions < 6), false
	case goal >= n.beta:
		return 0, true
	case n.knownScore >= n.beta || n.cut:
		return -1, false
	}
	return 0, false
}

// Reductions are summed in fractions of a ply.
const reductionUnit = 1024

// lateReduction grows with the logarithms of the depth and of the move's place in the order.
func lateReduction(depth, number int) int { return 800 + log2(depth)*log2(number)*13/16 }

// log2 counts in sixteenths, along straight lines between the powers of two. Being free of
// floating point, it is the same on every machine.
func log2(n int) int {
	whole := bits.Len(uint(n|1)) - 1
	return 16*whole + n<<4>>whole - 16
}

// reduction is how many plies less a late move is first searched by.
func (n *node) reduction(c *candidate, next *frame) int {
	r := lateReduction(n.depth, c.number)
	if c.noisy {
		r = r/2 - c.history/8
	} else {
		r -= c.history / 10
		r += reductionUnit * oneIf(n.knownMove != 0 && isNoisy(&n.board, n.knownMove)) * 3 / 4
	}
	r += reductionUnit * (3*oneIf(n.cut) + oneIf(!n.improving) + oneIf(next.cutoffs > 3)) / 2
	r -= reductionUnit * (oneIf(n.pv || n.known.wasPV()) + oneIf(next.board.Checkers().Any()) + oneIf(c.move == n.killer))
	return r / reductionUnit
}
