package session

import (
	"context"
	"fmt"
	"time"

	"github.com/backrank/backrank/internal/computer"
)

// AnalysisLines is how many of the best moves are shown beside a board.
const AnalysisLines = 3

// Each round of analysis builds on the last, so that a first opinion comes at once and a position that is
// left on the board does not keep a core busy for ever. A player who cannot watch them has to wait for them,
// and gets only the short ones.
var (
	watchedRounds = []time.Duration{100 * time.Millisecond, 400 * time.Millisecond, 1500 * time.Millisecond, 6 * time.Second}
	awaitedRounds = watchedRounds[:2]
)

const (
	analysing  Job = "analysing"
	consulting Job = "consulting"
)

// An Analyst is the engine that advises a session. If an outside one fails, the built-in engine takes its place.
type Analyst struct {
	// Lines are the best so far, since the last Forget.
	Lines []computer.Line

	base   *Base
	spec   computer.Spec
	seat   *computer.Seat
	rounds int
}

// NewAnalyst returns the outside engine that a setting names, or else the built-in one. It starts when first asked.
func (b *Base) NewAnalyst(setting string) *Analyst {
	spec, err := computer.ParseSpec(setting)
	if err != nil || spec.Path == "" {
		spec = computer.Strongest
	}
	return &Analyst{base: b, spec: spec}
}

// Deepen begins the next round of analysis, unless the engine is busy or has done them all.
func (a *Analyst) Deepen(request func() computer.Request) {
	rounds := awaitedRounds
	if a.base.Live {
		rounds = watchedRounds
	}
	if a.rounds >= len(rounds) || a.base.Busy(analysing) || a.Consulting() {
		return
	}
	r := request()
	r.Lines, r.Limits.MoveTime = AnalysisLines, rounds[a.rounds]
	a.search(analysing, r, func(_ context.Context, report computer.Report) func() Reply {
		return func() Reply {
			a.Lines = report.Lines
			a.rounds++
			return Reply{}
		}
	})
}

// Consult makes one search, to which analysis gives way. Use is called as [Work] is.
func (a *Analyst) Consult(r computer.Request, use func(context.Context, computer.Report) func() Reply) {
	a.base.Cancel(analysing)
	a.search(consulting, r, use)
}

// Consulting reports whether that search is under way.
func (a *Analyst) Consulting() bool { return a.base.Busy(consulting) }

func (a *Analyst) search(job Job, r computer.Request, use func(context.Context, computer.Report) func() Reply) {
	if v := r.Start.Variant(); a.seat == nil || a.seat.Variant != v {
		a.Dismiss()
		a.seat = &computer.Seat{Spec: a.spec, Variant: v}
	}
	seat := a.seat
	a.base.Start(job, func(ctx context.Context) func() Reply {
		report, err := seat.Search(ctx, r)
		if err == nil {
			return use(ctx, report)
		}
		return func() Reply {
			a.Dismiss()
			a.seat = &computer.Seat{Spec: computer.Strongest, Variant: seat.Variant}
			a.search(job, r, use)
			return Warn(fmt.Errorf("%w; the built-in engine advises instead", err))
		}
	})
}

// Forget stops the engine and drops what it has found, for a new position.
func (a *Analyst) Forget() {
	a.base.Cancel(analysing, consulting)
	a.Lines, a.rounds = nil, 0
}

// Dismiss ends the engine in the background, since one may be slow to go.
func (a *Analyst) Dismiss() {
	if a.Forget(); a.seat != nil {
		a.base.Engines.Do(a.seat.Close)
		a.seat = nil
	}
}
