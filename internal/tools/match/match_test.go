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
	positions := filepath.Join(t.TempDir(), "positions.txt")
	err := run(t.Context(), []string{"-games", "4", "-variant", "mcrc", "-positions", positions, "computer:6", "computer:1"}, &out)
	if err != nil || !strings.Contains(out.String(), "+4 =0 -0") {
		t.Errorf("got %v and\n%s", err, &out)
	}
	if text, _ := os.ReadFile(positions); strings.Count(string(text), "mcrc;") < 20 {
		t.Errorf("wrote %q", text)
	}
}

func TestTally(t *testing.T) {
	score := tally{points: slices.Repeat([]float64{1, 1, 1, 0.5, 1, 0, 0.5, 1}, 10)}
	if got, want := score.String(), "+50 =20 -10, 75.0% ± 5.5, Elo +191 (95%: +143 to +247), 0 lost on time"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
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
