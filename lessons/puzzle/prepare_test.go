package puzzle

import (
	"slices"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

// castlesWithin tries every move, with none of the planner's pruning. It takes the widest reading of
// standing still: captures are allowed, and so are checks, which the opponent ignores.
func castlesWithin(p engine.Position, side variants.Side, n int, failed map[uint64]int) bool {
	if _, ok := generated(p, side); ok || n == 1 || failed[p.Key()] >= n {
		return ok
	}
	failed[p.Key()] = n
	return slices.ContainsFunc(p.Moves(), func(m engine.Move) bool {
		return p.Captured(m).Kind() != engine.King && castlesWithin(pass(p, m), side, n-1, failed)
	})
}

func TestPrepareSolutionsAreShortest(t *testing.T) {
	for _, v := range variants.All() {
		for _, p := range deal(v, prepare, 5) {
			position, last := p.Position, len(p.Solution)-1
			for _, m := range p.Solution[:last] {
				if !position.IsLegal(m) || position.Captured(m) != engine.NoPiece || position.Play(m).InCheck() {
					t.Fatalf("%s %s: %s is not a quiet, legal move", v, p.Position.FEN(), m)
				}
				position = pass(position, m)
			}
			if m, ok := generated(position, p.Castling.Side); !ok || m != p.Solution[last] {
				t.Errorf("%s %s: %v does not end in the castling", v, p.Position.FEN(), p.Solution)
			}
			if castlesWithin(p.Position, p.Castling.Side, last, map[uint64]int{}) {
				t.Errorf("%s %s: there is a shorter way than %v", v, p.Position.FEN(), p.Solution)
			}
		}
	}
}

func TestPrepareAcceptsJustTheShortestWays(t *testing.T) {
	for _, p := range deal(variants.Chess960, prepare, 12) {
		if len(p.Solution) > 4 {
			continue // too slow without pruning
		}
		for _, m := range p.Position.Moves() {
			a := NewAttempt(p)
			a.move(m)
			want := castlesWithin(pass(p.Position, m), p.Castling.Side, len(p.Solution)-1, map[uint64]int{})
			if (a.feedback.Tone == quiz.Right) != want {
				t.Errorf("%s: %s begins a shortest way: %v, but the reply is %q", p.Position.FEN(), m, want, a.feedback.Text)
			}
		}
	}
}

func TestPlannerNoticesACheckThatWouldHelp(t *testing.T) {
	p, err := engine.ParseFEN(variants.Chess960, "8/8/8/8/k7/8/8/4KB1R w H - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	pl := newPlanner(p, variants.High)
	if n, _ := pl.shortest(p, longestWay); n != 2 || !pl.checkMatters {
		t.Errorf("Bb5+ clears the way too: got %d moves, checkMatters %v", n, pl.checkMatters)
	}
}
