package search

import (
	"math/bits"

	"github.com/backrank/backrank/engine/internal/board"
)

// pruneNode tries to settle a node off the principal variation without searching its moves.
func (w *worker) pruneNode(n *node) (score int, ok bool) {
	estimate := n.eval
	if n.tt.proves(n.ttScore, estimate) && !isMate(n.ttScore) {
		estimate = n.ttScore
	}
	if isMate(n.beta) {
		return 0, false
	}

	// Reverse futility: so far ahead that a few plies will not change it.
	if n.depth <= 8 && estimate-90*(n.depth-oneIf(n.improving))-10 >= n.beta {
		return (estimate + n.beta) / 2, true
	}

	// Razoring: so far behind that only a capture could help.
	if n.depth <= 3 && estimate+120+150*n.depth < n.alpha {
		if score = w.quiesce(n.ply, n.alpha, n.beta); score <= n.alpha || w.stopped {
			return score, true
		}
	}

	// Null move: still ahead after passing the turn. With only pawns, having to move may be the trouble.
	if n.depth >= 3 && estimate >= n.beta && n.eval >= n.beta+90-14*n.depth &&
		w.at(n.ply-1).move != board.NullMove && hasPieces(&n.board) {
		w.play(n.ply, board.NullMove)
		depth := n.depth - 4 - n.depth/4 - min((estimate-n.beta)/125, 3)
		if score = -w.search(n.ply+1, depth, -n.beta, -n.alpha, !n.cut); score >= n.beta {
			return min(score, decisive), true
		}
	}
	return w.probCut(n)
}

// probCut looks for a capture that beats beta by so much in a shallow search that it would
// surely do so in a deep one.
func (w *worker) probCut(n *node) (score int, ok bool) {
	goal := n.beta + 140 - 35*oneIf(n.improving)
	if n.depth < 5 || isMate(goal) || n.tt.depth() >= n.depth-3 && n.ttScore < goal {
		return 0, false
	}
	p := &n.pickers[0]
	p.begin(&n.board, n.ttMove, false)
	for m := p.next(w, n.ply); m != 0 && !w.stopped; m = p.next(w, n.ply) {
		if !n.board.SEE(m, goal-n.eval) {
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

func hasPieces(b *board.Board) bool { return b.Pieces(b.Turn()).Any() }

// prunes reports whether a move is too unpromising to search: by its history, by futility or by SEE.
// Late move pruning also tells the picker to pass over the remaining quiet moves.
func (n *node) prunes(c *candidate, p *picker) bool {
	b := &n.board
	if c.number >= (3+n.depth*n.depth)/(2-oneIf(n.improving))+oneIf(n.pv) {
		p.quiets = false
	}
	if c.noisy {
		return n.depth <= 8 && !b.SEE(c.move, -95*n.depth-c.history/128)
	}
	depth := max(n.depth-lateReduction(n.depth, c.number)/reductionUnit+c.history/7000, 0)
	idle := n.depth <= 4 && c.history < -3000*n.depth || depth <= 7 && n.eval+65+70*depth <= n.alpha
	if idle && !n.inCheck && !checksDirectly(b, c.move) {
		return true
	}
	return n.threats.All.Has(c.move.To()) && !b.SEE(c.move, -22*depth*depth-10)
}

func checksDirectly(b *board.Board, m board.Move) bool {
	return board.Attacks(b.At(m.From()), m.To(), b.Occupied()).Has(b.King(b.Turn().Other()))
}

// singularExtension searches every move but the table's. If none comes close, that move is forced and
// earns more depth. If another beats beta too, the last move is refuted twice over.
func (w *worker) singularExtension(n *node) (extension int, refuted bool) {
	if n.depth < 6 || n.ply >= 2*w.rootDepth || n.tt.depth() < n.depth-3 ||
		n.tt.bound()&lowerBound == 0 || isMate(n.ttScore) {
		return 0, false
	}
	goal := n.ttScore - 9*n.depth/8
	n.excluded = n.ttMove
	score := w.search(n.ply, (n.depth-1)/2, goal-1, goal, n.cut)
	n.excluded = 0
	switch {
	case score < goal:
		return 1 + oneIf(!n.pv && score < goal-14 && n.doubleExtensions < 6), false
	case goal >= n.beta:
		return 0, true
	case n.ttScore >= n.beta || n.cut:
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
		r -= c.history / 9
		r += reductionUnit * oneIf(n.ttMove != 0 && n.board.IsNoisy(n.ttMove)) * 3 / 4
	}
	r += reductionUnit * (3*oneIf(n.cut) + oneIf(!n.improving) + oneIf(next.cutoffs > 3)) / 2
	r -= reductionUnit * (oneIf(n.pv || n.tt.wasPV()) + oneIf(next.board.Checkers().Any()) + oneIf(c.move == n.killer))
	return r / reductionUnit
}
