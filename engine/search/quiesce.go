package search

import "github.com/backrank/backrank/engine/internal/board"

// quiesce plays out captures and promotions, and answers checks, until the position is quiet enough
// to evaluate.
func (w *worker) quiesce(ply, alpha, beta int) int {
	f := w.at(ply)
	b := &f.board
	f.pvLength = 0
	if score, ok := w.outcome(ply); ok {
		return score
	}
	pv, inCheck := beta-alpha > 1, b.Checkers().Any()
	tt, slot := w.table.probe(b.Key())
	ttScore := tt.score(ply)
	if !pv && tt.proves(ttScore, beta) {
		return ttScore
	}

	best := finding{score: ply - mate, eval: w.evaluate(ply, tt), bound: upperBound, pv: tt.wasPV()}
	if !inCheck {
		// A lone king is the one side that is often stalemated.
		if !b.Side(b.Turn()).Rest().Any() && b.Perft(1) == 0 {
			return 0
		}
		best.score = f.eval
		if tt.proves(ttScore, f.eval) && !isMate(ttScore) {
			best.score = ttScore
		}
		if alpha = max(alpha, best.score); alpha >= beta && tt != 0 {
			return best.score
		}
	} else {
		b.FindThreats(&f.threats)
	}

	last, count := w.at(ply-1).move, 0
	p := &f.pickers[0]
	p.begin(b, tt.move(), inCheck)
	for best.score < beta {
		m := p.next(w, ply)
		if m == 0 {
			break
		}
		if best.score >= -decisive {
			p.quiets = false
			if w.handicap.overlooks(b, m, last) {
				continue
			}
			if !inCheck && m.To() != last.To() && m.Promotion() == 0 && !checksDirectly(b, m) {
				if hope := f.eval + 105 + board.Values[b.Captured(m).Kind()]; hope <= alpha {
					best.score = max(best.score, hope)
					continue
				}
				if count >= 2 {
					continue
				}
			}
		}
		count++
		w.play(ply, m)
		score := -w.quiesce(ply+1, -beta, -alpha)
		if w.stopped {
			return 0
		}
		best.score = max(best.score, score)
		if score > alpha {
			alpha, best.move = score, m
			if pv {
				f.extendPV(m, w.at(ply+1))
			}
		}
	}

	if best.score >= beta {
		best.bound = lowerBound
	}
	w.table.store(slot, b.Key(), ply, best)
	return best.score
}
