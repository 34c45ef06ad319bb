package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/computer"
)

func TestAStrongerLevelWinsWithBothColors(t *testing.T) {
	var out strings.Builder
	record := filepath.Join(t.TempDir(), "games.pgn")
	err := run(t.Context(), []string{"-games", "4", "-variant", "mcrc", "-parallel", "2", "-pgn", record, "computer:6", "computer:1"}, &out)
	if err != nil || !strings.Contains(out.String(), "+4 =0 -0") {
		t.Errorf("got %v and\n%s", err, &out)
	}
	if text, _ := os.ReadFile(record); strings.Count(string(text), "[White ") != 4 {
		t.Errorf("wrote %q", text)
	}
}

func TestTally(t *testing.T) {
	score := tally{points: slices.Repeat([]float64{1, 1, 1, 0.5, 1, 0, 0.5, 1}, 10)}
	if got, want := score.String(), "+50 =20 -10, 75.0% ± 5.5, Elo +191 (95%: +143 to +247), 0 lost on time"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestSPRT(t *testing.T) {
	for _, c := range []struct {
		pattern []float64
		times   int
		want    string
	}{
		{[]float64{1, 1, 1, 0.5, 1, 0, 0.5, 1}, 10, "passed, log ratio 4.36"},
		{[]float64{1, 1, 1, 0.5, 1, 0, 0.5, 1}, 5, "undecided, log ratio 2.12"},
		{[]float64{1, 0.5, 0, 0.5}, 1000, "failed, log ratio -3.31"},
		{[]float64{1, 1}, fewestPairs - 1, "undecided, log ratio 0.00"},
	} {
		if got := (&sprt{0, 10}).conclusion(&tally{points: slices.Repeat(c.pattern, c.times)}); !strings.Contains(got, c.want) {
			t.Errorf("%d times %v: got %q, want %q", c.times, c.pattern, got, c.want)
		}
	}
}

func TestAnSPRTStopsTheMatch(t *testing.T) {
	var out strings.Builder
	err := run(t.Context(), []string{"-games", "10000", "-sprt", "0,50", "computer:4", "computer:1"}, &out)
	if lines := strings.Count(out.String(), "\n"); err != nil || lines != 2*fewestPairs+2 || !strings.Contains(out.String(), "passed") {
		t.Errorf("got %v and\n%s", err, &out)
	}
}

func TestAdjudicationNeedsBothEnginesToAgree(t *testing.T) {
	for _, c := range []struct {
		pair  []computer.Score
		moves int
		want  game.Result
	}{
		{[]computer.Score{900, 850}, 3, game.WhiteWins},
		{[]computer.Score{-900, -850}, 3, game.BlackWins},
		{[]computer.Score{900, 100}, 50, ""},
		{[]computer.Score{0, 5}, 20, ""},
		{[]computer.Score{0, 5}, 35, game.Draw},
	} {
		if got := adjudicate(slices.Repeat(c.pair, c.moves)).Result; got != c.want {
			t.Errorf("%v for %d moves: got %q", c.pair, c.moves, got)
		}
	}
}
