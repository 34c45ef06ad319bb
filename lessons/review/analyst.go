package review

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/variants"
)

// An Analyst is the engine that reviews.
type Analyst struct {
	// Name is what the player knows it as.
	Name string

	open func(context.Context, *variants.Variant) (computer.Engine, error)
	// copies is how many of the engine may search at once.
	copies int
	// timePerNode stops an engine that is slow at counting nodes, or does not count them. Zero is no limit.
	timePerNode time.Duration
}

// AnalystOf returns the outside engine that a spec names, or else the built-in one at full strength.
func AnalystOf(spec computer.Spec) Analyst {
	a := Analyst{Name: spec.Title(), copies: 2, timePerNode: 20 * time.Microsecond}
	settings := computer.Settings{}
	if spec.Path == "" {
		a, spec, settings.Hash = Analyst{Name: "Backrank", copies: 8}, computer.Strongest, 4
	}
	a.copies = min(a.copies, runtime.GOMAXPROCS(0))
	a.open = func(ctx context.Context, v *variants.Variant) (computer.Engine, error) {
		return computer.OpenWith(ctx, spec, v, settings)
	}
	return a
}

// longestLine is as many plies of a line as are worth showing. The far end is the least sure.
const longestLine = 8

// examine searches the position that a request reaches.
func (a Analyst) examine(ctx context.Context, e computer.Engine, request computer.Request, nodes int64) (finding, error) {
	switch p := request.Position(); {
	case p.HasMoves():
	case p.InCheck():
		return finding{score: search.MateIn(0)}, nil
	default:
		return finding{}, nil
	}
	request.Limits = computer.Limits{Nodes: nodes, MoveTime: a.timePerNode * time.Duration(nodes)}
	report, err := e.Search(ctx, request, nil)
	if err != nil {
		return finding{}, err
	}
	if len(report.Lines) == 0 || report.Lines[0].Depth == 0 && report.Lines[0].Score == 0 {
		return finding{}, errors.New(a.Name + " names a move but gives it no score")
	}
	best := report.Lines[0]
	return finding{score: best.Score, line: slices.Clone(best.Moves[:min(len(best.Moves), longestLine)])}, nil
}

// request asks about the position after so many plies. It gives only the moves that bear on a
// repetition, and never a null move, which engines do not take.
func (r *Review) request(plies int) computer.Request {
	from := plies
	for from > max(plies-r.positions[plies].HalfMoves(), 0) && r.Moves[from-1].Played != engine.NullMove {
		from--
	}
	return computer.Request{Start: r.positions[from], Moves: playedIn(r.Moves[from:plies])}
}
