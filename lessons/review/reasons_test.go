package review

import (
	"testing"

	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/computer"
)

func TestMatesAreJudgedAsLichessJudgesThem(t *testing.T) {
	mating, mated := search.MateIn(4), search.MateIn(-4)
	// The second score is the opponent's.
	for scores, want := range map[[2]computer.Score]Verdict{
		{-600, mating}: Blunder, {-810, mating}: Mistake, {-1000, mating}: Inaccuracy, {mated, mating}: OK,
		{mating, -600}: Blunder, {mating, -810}: Mistake, {mating, -1000}: Inaccuracy, {mating, mating}: Blunder,
		{mating, search.MateIn(-9)}: OK, {300, mated}: OK, {3000, -1000}: OK, {search.MateIn(1), search.MateIn(0)}: OK,
	} {
		if got := verdictOn(scores[0], scores[1]); got != want {
			t.Errorf("from %s to %s: got %s, want %s", scores[0], -scores[1], got, want)
		}
	}
}

func TestAnErrorIsExplainedLast(t *testing.T) {
	r := blankReview(t, gameFrom(t, "classical", "6k1/5ppp/8/8/8/8/1Q3PPP/R5K1 w - - 0 1", "h3"))
	m := r.Moves[0]
	r = r.with("Tester", map[int]finding{0: {search.MateIn(1), parseLine(t, m.Before, "Ra8"), 3}, 1: {-1500, parseLine(t, m.After(), "h6"), 3}})
	if want := "h3 is an inaccuracy. The engine answers h6. Ra8# was best."; !r.Searched() || r.Done() || r.Moves[0].Comment() != want {
		t.Errorf("%q", r.Moves[0].Comment())
	}
	if got, want := analysed(t, r).Moves[0].Comment(), "h3 is an inaccuracy. It misses mate at once: Ra8#."; got != want {
		t.Errorf("%q", got)
	}
}
