package study

import (
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/store"
)

func TestAReviewPutsAPlayersMistakesAmongTheirPuzzles(t *testing.T) {
	const twoPeople = `[BackrankBlack "human"]`
	friends := strings.Replace(missedMate, `[BackrankBlack "computer:3"]`, twoPeople, 1)
	for _, c := range []struct{ name, game, asked, want string }{
		{"unnamed, against the computer", missedMate, "", store.DefaultLearner},
		{"the learner who is asked for", missedMate, "Ben", "Ben"},
		{"by name", `[White "Ada"]` + friends, "Ben", "Ada"},
		{"one of two without names", friends, "", ""},
		{"a stranger's game", `[White "Ada"] [FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"] 1. Qf7 1/2-1/2`, "", ""},
	} {
		dir, to := t.TempDir(), ofText(c.game)
		to.Learner = c.asked
		told := must(t, open(t, dir, to), "review")
		class, _ := store.At(dir).Progress()
		var got string
		for _, learner := range class.Learners {
			for _, position := range learner.Practice.Positions {
				got += learner.Name + " " + position.Played + " " + position.Good[0]
			}
		}
		if want := c.want + " f1f7 f1f8"; c.want == "" && got != "" || c.want != "" && (got != want || !strings.Contains(told, "1 mistake will come back in "+c.want)) {
			t.Errorf("%s: kept %q, and told %q", c.name, got, told)
		}
		if again := must(t, open(t, dir, to), "review"); strings.Contains(again, "come back") {
			t.Errorf("%s: told again: %q", c.name, again)
		}
	}
}
