package referee

import (
	"fmt"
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
	// deeper is how many more plies a statement gets, up to three times, before it is called false.
	deeper = 6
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

// confirm gives longer searches to a statement that a quick one doubts. Doubt is empty where it holds.
func (r Referee) confirm(p engine.Position, doubt func(Referee) string) {
	r.t.Helper()
	last := r.depth + 3*deeper
	for said := doubt(r); said != ""; said = doubt(r) {
		if r.depth += deeper; r.depth > last {
			r.t.Errorf("%s: %s", p.FEN(), said)
			return
		}
	}
}

// compare weighs a move against all others but mates.
func (r Referee) compare(p engine.Position, m engine.Move, what string, holds func(own, others computer.Score) bool) {
	r.t.Helper()
	others := slices.DeleteFunc(p.Moves(), func(other engine.Move) bool { return other == m || explain.IsMate(p.Play(other)) })
	if len(others) == 0 {
		return
	}
	r.confirm(p, func(r Referee) string {
		if own, rest := r.score(p, m), r.score(p, others...); !holds(own, rest) {
			return fmt.Sprintf("%s is not %s: it scores %s, and the rest %s", p.SAN(m), what, own, rest)
		}
		return ""
	})
}

// Gains checks what an idea is said to bring: a mate against any defence, or else a line, and any that takes
// the sacrifice, in which the gain is no trap for the player who makes it.
func (r Referee) Gains(idea explain.Idea) {
	r.t.Helper()
	p := idea.From
	if idea.Gain == explain.Mates {
		r.confirm(p, func(r Referee) string {
			if score := r.score(p, idea.Line[0]); !explain.IsMating(score) {
				return fmt.Sprintf("%s does not force mate: it scores %s", idea.Move(), score)
			}
			return ""
		})
		return
	}
	for _, line := range [][]engine.Move{idea.Line, idea.Accepted} {
		if end := explain.After(p, line); len(line) > 1 && idea.Gain > explain.Nothing && end.HasMoves() {
			r.confirm(p, func(r Referee) string {
				own, last := r.score(p, line[0]), r.score(end)
				if end.Turn() != p.Turn() {
					last = -last
				}
				if last < min(own-100, 200) {
					return fmt.Sprintf("%s ends at %s, though its first move scores %s", explain.Moves(p, line), last, own)
				}
				return ""
			})
		}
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
