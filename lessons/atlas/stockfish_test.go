package atlas

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/test/testkit"
	"github.com/backrank/backrank/variants"
)

var comparedStarts = flag.Int("stockfish", 0, "compare so many `starts` with Stockfish, and all of the traps")

// stockfish returns a search to a depth, whose scores are for the side to move.
func stockfish(t *testing.T, depth int) func(search.Request) search.Line {
	if *comparedStarts == 0 {
		t.Skip("it takes minutes: run it with -stockfish 60")
	}
	e, err := computer.Open(t.Context(), computer.Spec{Path: testkit.Peer(t, "stockfish")}, variants.Chess960, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.Close() })
	return func(r search.Request) search.Line {
		r.Limits.Depth = depth
		report, err := e.Search(t.Context(), r, nil)
		if err != nil {
			t.Fatal(err)
		}
		return report.Lines[0]
	}
}

func TestStockfishAgreesOnTheStarts(t *testing.T) {
	best, random := stockfish(t, 20), rand.New(rand.NewPCG(1, 2))
	near, differences := 0, 0.0
	for range *comparedStarts {
		start := variants.Chess960.Random(random)
		ours, request := Lines(start)[0], search.Request{Start: engine.NewPosition(start)}
		theirs := best(request)
		if request.Only = ours.Moves[:1]; theirs.Moves[0] == ours.Moves[0] || theirs.Score-best(request).Score <= 30 {
			near++
		}
		differences += math.Abs(float64(theirs.Score - ours.Score))
		t.Log(start, ours.Score, theirs.Score)
	}
	mean := differences / float64(*comparedStarts)
	t.Logf("%d of %d first moves are within 0.3, and the evaluations differ by %.1f hundredths", near, *comparedStarts, mean)
	if 10*near < 9**comparedStarts || mean >= 20 {
		t.Error("want nine in ten, and under 20")
	}
}

func TestStockfishAgreesOnTheTraps(t *testing.T) {
	best, all := stockfish(t, 12), List{Variant: variants.Chess960}
	var leads []search.Score
	for i := range all.Len() {
		for _, trap := range trapsOf(all.At(i)) {
			fallen, refutation := trap.Moves[:trap.mistake+1], trap.Moves[trap.mistake+1:]
			lead := best(search.Request{Start: engine.NewPosition(all.At(i)), Moves: fallen, Only: refutation[:1]}).Score
			if leads = append(leads, lead); lead < 60 {
				t.Errorf("%s: %v leaves only %s", all.At(i), trap.Moves, lead)
			}
		}
	}
	t.Logf("%d traps, the least worth %s", len(leads), slices.Min(leads))
}

// TestTheValueOfPlayStart solves the placing again and again, with every evaluation shaken by the noise.
func TestTheValueOfPlayStart(t *testing.T) {
	random, root := rand.New(rand.NewPCG(1, 2)), empty(variants.Chess960)
	var values []search.Score
	kings := map[string]int{}
	for range 40 {
		best := solve(func(start variants.Start) search.Score {
			score, _ := Evaluation(start)
			return score + search.Score(math.Round(random.NormFloat64()*float64(Noise)))
		}).placements(root)[0]
		values = append(values, best.Score)
		kings[best.Letter()]++
	}
	exact := Placements(variants.Chess960, root)
	t.Logf("%v; shaken, from %s to %s, with the king on %v", exact, slices.Min(values), slices.Max(values), kings)
	if slices.Max(values)-slices.Min(values) > 2*Noise || exact[0].Score <= 0 || exact[0].Score >= Lopsided {
		t.Error("the manual says that it is a small edge for White, whatever the noise")
	}
}
