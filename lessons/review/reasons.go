package review

import (
	"context"
	"slices"
	"sync"

	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/explain"
)

// A Reason is one thing that was wrong with a move.
type Reason = explain.Reason

// Comment gives an error's verdict, its reasons and the better move.
func (m Move) Comment() string {
	return explain.Verdict(errorOf(m, finding{line: m.Best}, finding{line: m.Reply}), "is "+m.Verdict.Phrase(), m.Reasons)
}

func errorOf(m Move, before, after finding) explain.Error {
	return explain.Error{
		Before: m.Before, Played: m.Played,
		Best: computer.Line{Score: before.score, Moves: before.line}, Reply: computer.Line{Score: after.score, Moves: after.line},
	}
}

// unexplained lists the errors that have yet to be given their reasons.
func (r *Review) unexplained() (plies []int) {
	for ply, m := range r.Moves {
		if m.Verdict != OK && !m.explained {
			plies = append(plies, ply)
		}
	}
	return plies
}

// explain comes after all searching, since a deeper look may change a verdict. An inaccuracy is too slight for any
// reason but a forced one.
func (j *analysis) explain(ctx context.Context) {
	r, due := j.latest, j.latest.unexplained()
	var workers sync.WaitGroup
	for first := range min(j.analyst.copies, len(due)) {
		workers.Go(func() {
			x := explain.New()
			for i := first; i < len(due); i += j.analyst.copies {
				m := r.Moves[due[i]]
				e := x.Complete(ctx, errorOf(m, r.findings[due[i]], r.findings[due[i]+1]))
				if m.Reasons = x.Why(ctx, e); len(m.Reasons) == 0 && m.Verdict > Inaccuracy {
					m.Reasons = x.Conceded(ctx, e)
				}
				if ctx.Err() != nil {
					return
				}
				m.explained = true
				j.change(func(r *Review) *Review {
					next := *r
					next.Moves = slices.Clone(r.Moves)
					next.Moves[due[i]] = m
					return &next
				})
			}
		})
	}
	workers.Wait()
}
