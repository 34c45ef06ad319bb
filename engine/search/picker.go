package search

import "github.com/backrank/backrank/engine/internal/board"

// The stages of a picker, in order.
const (
	tryKnown = iota
	listNoisy
	tryGoodNoisy
	tryQuiet
	tryBadNoisy
)

// A picker hands out a position's moves, likeliest best first. It generates each kind only when it
// gets there, as most nodes need just a move or two.
type picker struct {
	stage int
	known board.Move
	// every is false when only noisy moves that lose nothing are wanted. The search may clear
	// quiets at any time.
	every, quiets bool

	// Those from at to end are still to try. Losing captures wait at the front, up to bad.
	at, end, bad int
	moves        [board.MaxMoves]board.Move
	scores       [board.MaxMoves]int32
}

func (p *picker) begin(b *board.Board, known board.Move, every bool) {
	p.stage, p.known, p.every, p.quiets = tryKnown, known, every, every
	p.at, p.end, p.bad = 0, 0, 0
	// The table compares whole keys, so its move is legal unless two positions share all 64 bits.
	if known == 0 || !b.Side(b.Turn()).Has(known.From()) || !every && !isNoisy(b, known) {
		p.stage, p.known = listNoisy, 0
	}
}

// next returns zero when no move is left.
func (p *picker) next(w *worker, ply int) board.Move {
	b := &w.at(ply).board
	switch p.stage {
	case tryKnown:
		p.stage = listNoisy
		return p.known
	case listNoisy:
		p.listNoisy(w, b)
		p.stage = tryGoodNoisy
		fallthrough
	case tryGoodNoisy:
		for p.at < p.end {
			m := p.takeBest()
			if gains(b, m, -20) {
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
	best, most := 0, p.scores[p.at]
	for i, score := range p.scores[p.at:p.end] {
		if score > most {
			best, most = i, score
		}
	}
	best += p.at
	m := p.moves[best]
	p.moves[best], p.scores[best] = p.moves[p.at], p.scores[p.at]
	p.at++
	return m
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
	us, them := b.Turn(), b.Turn().Other()
	promotions := b.Pawns().And(b.Side(us)).Forward(us).And(board.RankSet(them.HomeRank()))
	for _, m := range p.generate(w, b, b.Side(them).Or(promotions)) {
		if m != p.known && isNoisy(b, m) {
			p.add(m, 16*(values[b.Captured(m).Kind()]+values[m.Promotion()])+int(*w.history.ofCapture(b, m))/2)
		}
	}
}

func (p *picker) listQuiet(w *worker, ply int) {
	f := w.at(ply)
	b, them := &f.board, f.board.Turn().Other()
	byPawns := b.Pawns().And(b.Side(them)).Forward(them).Beside()
	// Only a move to a square in line with the enemy king, or a jump away, is worth testing for check.
	king := b.King(them)
	facing := board.Attacks(board.PieceOf(them, board.Queen), king, b.Occupied()).Or(board.KnightAttacks(king))
	for _, m := range p.generate(w, b, b.All().Without(b.Side(them))) {
		if m == p.known || isNoisy(b, m) {
			continue
		}
		score := w.quietHistory(ply, m)
		if m == f.killer {
			score += 2 * historyLimit
		}
		if facing.Has(m.To()) && checksDirectly(b, m) && gains(b, m, -50) {
			score += historyLimit
		}
		if b.At(m.From()).Kind() != board.Pawn {
			score += historyLimit * (oneIf(byPawns.Has(m.From())) - oneIf(byPawns.Has(m.To())))
		}
		p.add(m, score)
	}
}
