package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

// slowMate is quick to review, since the search of a short mate ends early.
const slowMate = "[FEN \"7k/8/6K1/8/8/8/8/1Q6 w - - 0 1\"]\n\n1. Qb7 Kg8 2. Qg7# 1-0\n"

func TestReviewJSON(t *testing.T) {
	t.Setenv("BACKRANK_HOME", t.TempDir())
	const stalemate = "[FEN \"8/8/8/8/8/6k1/4q3/7K b - - 0 1\"]\n\n1... Qf2 1/2-1/2\n"
	r := runWith(slowMate+stalemate, "review", "-", "--json", "--game", "2")
	var line reviewedMoveJSON
	if err := json.Unmarshal([]byte(r.stdout), &line); err != nil || r.status != exitDone || r.stderr != "" {
		t.Fatalf("%v: %+v", err, r)
	}
	if line.Ply != 1 || line.SAN != "Qf2" || line.CP == nil || *line.CP != 0 || line.Mate != nil || line.Verdict != "blunder" ||
		!strings.HasSuffix(line.Best, "#") || line.Reasons[0].Kind != "stalemate" {
		t.Error(r.stdout)
	}

	r = runWith(slowMate+stalemate, "review", "-", "--json")
	lines := strings.Split(strings.TrimSpace(r.stdout), "\n")
	if len(lines) != 3 || !strings.Contains(lines[0], `"mate":1,`) || !strings.Contains(lines[2], `"mate":0,`) || !strings.Contains(r.stderr, "--game") {
		t.Errorf("%+v", r)
	}
}

func TestReviewPGN(t *testing.T) {
	t.Setenv("BACKRANK_HOME", t.TempDir())
	r := runWith(slowMate, "review", "-", "--pgn")
	if !strings.Contains(r.stdout, "1. Qb7 {[%eval #1]}") || runWith(r.stdout, "pgn", "check", "-").status != exitDone {
		t.Errorf("%+v", r)
	}
}

func TestReviewRefusals(t *testing.T) {
	t.Setenv("BACKRANK_HOME", t.TempDir())
	for cause, c := range map[string]struct{ pgn, flags string }{
		"no moves":      {"[Event \"Nothing\"]\n\n*", "--json"},
		"has no moves":  {"[Event \"Nothing\"]\n\n*", "--plain"},
		"empty":         {"", "--json"},
		"e5 is illegal": {"1. e5 *", "--json"},
		"no game 2":     {slowMate, "--json --game 2"},
		"only one":      {slowMate, "--json --pgn"},
		"no-such":       {slowMate, "--json --engine ./no-such"},
	} {
		r := runWith(c.pgn, append([]string{"review", "-"}, strings.Fields(c.flags)...)...)
		if r.status != exitRefused || r.stdout != "" || !strings.Contains(r.stderr, cause) {
			t.Errorf("%s: %+v", cause, r)
		}
	}
}
