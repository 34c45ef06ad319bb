package search

import (
	"math"

	"github.com/backrank/backrank/engine/internal/board"
)

// The stages of a picker, in order.
const (
	tryTTMove = iota
	listNoisy
	tryGoodNoisy
	tryQuiet
	tryBadNoisy
)

// A picker hands out a position's moves, likeliest best first. It generates each kind only when it
// gets there, as most nodes need just a move or two.
type picker struct {
	stage  int
	ttMove board.Move
	// every is false when only noisy moves that lose nothing are wanted. The search may clear
	// quiets at any time.
	every, quiets bool

	// Those from at to end are still to try. Losing captures wait at the front, up to bad.
	at, end, bad int
	moves        [board.MaxMoves]board.Move
	scores       [board.MaxMoves]int32
}

func (p *picker) begin(b *board.Board, ttMove board.Move, every bool) {
	p.stage, p.ttMove, p.every, p.quiets = tryTTMove, ttMove, every, every
	p.at, p.end, p.bad = 0, 0, 0
	// The table compares whole keys, so its move is legal unless two positions share all 64 bits.
	if ttMove == 0 || !b.Side(b.Turn()).Has(ttMove.From()) || !every && !b.IsNoisy(ttMove) {
		p.stage, p.ttMove = listNoisy, 0
	}
}

// next returns zero when no move is left.
func (p *picker) next(w *worker, ply int) board.Move {
	b := &w.at(ply).board
	switch p.stage {
	case tryTTMove:
		p.stage = listNoisy
		return p.ttMove
	case listNoisy:
		p.listNoisy(w, b)
		p.stage = tryGoodNoisy
		fallthrough
	case tryGoodNoisy:
		for p.at < p.end {
			m := p.takeBest()
			if b.SEE(m, -20) {
				return m
			}
			p.moves[p.bad] = m
			p.bad++
		}
		if !p.every {
			return 0
		}
		if p.quiets {
			p.listQuiet(w, ply)
		}
		p.stage = tryQuiet
		fallthrough
	case tryQuiet:
		if p.quiets && p.at < p.end {
			return p.takeBest()
		}
		p.stage, p.at = tryBadNoisy, 0
	}
	if p.at == p.bad {
		return 0
	}
	p.at++
	return p.moves[p.at-1]
}

func (p *picker) takeBest() board.Move {
	best := p.at + indexOfGreatest(p.scores[p.at:p.end])
	m := p.moves[best]
	p.moves[best], p.scores[best] = p.moves[p.at], p.scores[p.at]
	p.at++
	return m
}

// indexOfGreatest keeps each index in the low bits of its score, and so takes no branches. Inlined, it
// would get them back, as Go keeps a branch whose result is used as an index.
//
//go:noinline
func indexOfGreatest(scores []int32) int {
	const indexBits = 10
	most := int32(math.MinInt32)
	for i, score := range scores {
		most = max(most, score<<indexBits-int32(i))
	}
	return int(-most & (1<<indexBits - 1))
}

// generate lists the moves to some squares after those already held, for add to sift in place.
func (p *picker) generate(w *worker, b *board.Board, targets board.Set) []board.Move {
	b.Generate(&w.options, targets)
	return w.options.Append(p.moves[p.end:p.end])
}

func (p *picker) add(m board.Move, score int) {
	p.moves[p.end], p.scores[p.end] = m, int32(score)
	p.end++
}

func (p *picker) listNoisy(w *worker, b *board.Board) {
	for _, m := range p.generate(w, b, b.NoisyTargets()) {
		if m != p.ttMove && b.IsNoisy(m) {
			p.add(m, 16*(board.Values[b.Captured(m).Kind()]+board.Values[m.Promotion()])+int(*w.history.ofCapture(b, m))/2)
		}
	}
}

func (p *picker) listQuiet(w *worker, ply int) {
	f := w.at(ply)
	b, them := &f.board, f.board.Turn().Other()
	// Only a move to a square in line with the enemy king, or a jump away, is worth testing for check.
	king := b.King(them)
	facing := board.Attacks(board.PieceOf(them, board.Queen), king, b.Occupied()).Or(board.KnightAttacks(king))
	for _, m := range p.generate(w, b, b.All().Without(b.Side(them))) {
		if m == p.ttMove || b.IsNoisy(m) {
			continue
		}
		score := w.quietHistory(ply, m)
		if m == f.killer {
			score += 2 * historyLimit
		}
		if facing.Has(m.To()) && checksDirectly(b, m) && b.SEE(m, -50) {
			score += historyLimit
		}
		danger := f.threats.To[b.At(m.From()).Kind()]
		score += historyLimit * (oneIf(danger.Has(m.From())) - oneIf(danger.Has(m.To())))
		p.add(m, score)
	}
}
