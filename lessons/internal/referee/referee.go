package referee

import (
	"slices"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/test/testkit"
	"github.com/backrank/backrank/variants"
)

const (
	// slack is by how much two searches may differ about the same move.
	slack = 60
	// deeper is how many more plies a statement gets before it is called false.
	deeper = 8
)

// A Referee fails a test for each statement that it does not bear out.
type Referee struct {
	t      *testing.T
	engine computer.Engine
	depth  int
}

// New starts Stockfish.
func New(t *testing.T, depth int) Referee {
	e, err := computer.Open(t.Context(), computer.Spec{Path: testkit.Peer(t, "stockfish")}, variants.Chess960, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.Close() })
	return Referee{t, e, depth}
}

func (r Referee) score(p engine.Position, moves ...engine.Move) computer.Score {
	report, err := r.engine.Search(r.t.Context(), computer.Request{Start: p, Only: moves, Limits: computer.Limits{Depth: r.depth}}, nil)
	if err != nil {
		r.t.Fatal(err)
	}
	return report.Lines[0].Score
}

// compare weighs a move against all others but mates. A quick search that disagrees is given a longer one.
func (r Referee) compare(p engine.Position, m engine.Move, what string, holds func(own, others computer.Score) bool) {
	r.t.Helper()
	others := slices.DeleteFunc(p.Moves(), func(other engine.Move) bool { return other == m || explain.IsMate(p.Play(other)) })
	if len(others) == 0 || holds(r.score(p, m), r.score(p, others...)) {
		return
	}
	r.depth += deeper
	if own, rest := r.score(p, m), r.score(p, others...); !holds(own, rest) {
		r.t.Errorf("%s: %s is not %s: it scores %s, and the rest %s", p.FEN(), p.SAN(m), what, own, rest)
	}
}

// Only checks that a move is a pawn better than any other and, if that is claimed, that the others fail.
func (r Referee) Only(p engine.Position, m engine.Move, othersFail bool) {
	r.t.Helper()
	r.compare(p, m, "the only move", func(own, others computer.Score) bool {
		return explain.IsMate(p.Play(m)) || explain.Lead(own, others) >= 100 && (!othersFail || others < -slack)
	})
}

// Plays checks that a move is about as good as any.
func (r Referee) Plays(p engine.Position, m engine.Move) {
	r.t.Helper()
	r.compare(p, m, "what the engine would play", func(own, others computer.Score) bool { return explain.Lead(others, own) <= slack })
}
