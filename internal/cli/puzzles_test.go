package cli

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/practice"
)

func TestPuzzlesAsJSONHaveTheirKindsFields(t *testing.T) {
	for kind, answer := range map[string][]string{
		"landing": {"king", "rook", "side"}, "legal": {"faults", "legal", "side"},
		"prepare": {"side", "solution"}, "tactic": {"solution", "theme"},
	} {
		want := slices.Sorted(slices.Values(append(answer, "id", "kind", "variant", "fen", "prompt", "explanation")))
		out := mustRun(t, "puzzles", "--json", "--kind", kind, "--count", "6", "--seed", "1")
		if strings.Count(out, "\n") != 6 || strings.Contains(out, "null") {
			t.Errorf("%s:\n%s", kind, out)
		}
		for line := range strings.Lines(out) {
			var fields map[string]json.RawMessage
			if err := json.Unmarshal([]byte(line), &fields); err != nil || !slices.Equal(slices.Sorted(maps.Keys(fields)), want) {
				t.Errorf("%s (%v): want the fields %v", line, err, want)
			}
		}
	}
}

func TestAWorksheetKeepsItsAnswersApart(t *testing.T) {
	for _, variant := range []string{"chess960", "mcrc"} {
		pages := strings.Split(mustRun(t, "puzzles", "--print", "--variant", variant, "--count", "8", "--seed", "1"), "\f")
		if len(pages) != 3 || !strings.HasPrefix(pages[2], "\nAnswers\n") || !strings.Contains(pages[1], "\n8. ") || !strings.Contains(pages[2], "\n8. ") {
			t.Fatalf("pages: %q", pages)
		}
		for _, page := range pages {
			lines := strings.Split(page, "\n")
			if len(lines) > 60 || slices.ContainsFunc(lines, func(line string) bool { return len(line) > text.Width }) {
				t.Errorf("a page does not fit:\n%s", page)
			}
		}
	}
}

func TestPrintedPuzzlesCanFollowALearner(t *testing.T) {
	t.Setenv("BACKRANK_HOME", t.TempDir())
	_, err := store.Open().UpdateLearner("Ada", func(l *store.Learner) { l.Practice.Note(time.Now(), false, practice.Rule(engine.EndsInCheck)) })
	if err != nil {
		t.Fatal(err)
	}
	if out := mustRun(t, "puzzles", "--json", "--count", "1", "--learner", "ada"); !strings.Contains(out, `"faults":["ends-in-check"]`) {
		t.Errorf("the first puzzle is not on her mistake: %s", out)
	}
	mustRefuse(t, exitRefused, "Bea", "puzzles", "--print", "--learner", "Bea")
}

func TestPuzzlesRefusals(t *testing.T) {
	mustRefuse(t, exitRefused, "no puzzle kind", "puzzles", "--json", "--kind", "own")
	mustRefuse(t, exitRefused, "all from chess960", "puzzles", "--json", "--kind", "tactic", "--variant", "crc")
	mustRefuse(t, exitRefused, "from 1 to", "puzzles", "--json", "--count", "0")
	mustRefuse(t, exitRefused, "either", "puzzles", "--json", "--print")
	mustRefuse(t, exitRefused, "goes with", "puzzles", "--count", "3")
}
