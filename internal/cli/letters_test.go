package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLettersAreReadAndShownEverywhere(t *testing.T) {
	const (
		french  = "1. Cf3 Cf6 2. e3 e6 3. Re2 *"
		english = "1. Nf3 Nf6 2. Rg1 {Rb1 stays} *"
	)
	home := t.TempDir()
	t.Setenv("BACKRANK_HOME", home)
	if err := os.WriteFile(filepath.Join(home, "config.toml"), []byte(`letters = "fr"`), 0o600); err != nil {
		t.Fatal(err)
	}
	game := filepath.Join(home, "game.pgn")
	if err := os.WriteFile(game, []byte(english), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args, stdin string
		want        []string
	}{
		{"pgn export -", french + "\n" + english, []string{"3. Ke2", "2. Rg1"}},
		{"show --moves Cf3,Cf6", "", []string{"Tg1", "rnbqkb1r/"}},
		{"show --json --moves Nf3,Nf6", "", []string{`"san":"Rg1"`}},
		{"show --letters ru --moves e4,e5", "", []string{"Крe2"}},
		{"view --plain " + game, "end\nCc6\nmoves\n", []string{"2. Tg1", "Rb1 stays", "1. Cf3 Cf6 2. Tg1 Cc6"}},
		{"play --plain --variant classical", "Cf3\nNf6\nundo\n", []string{"knight from g1 to f3", "looks like English", "Took back 1. Cf3"}},
		{"start --letters de --number 518", "", []string{"Lf1 Sg1", "RNBQKBNR"}},
		{"puzzles --print --letters de --kind prepare --seed 1", "", []string{" L"}},
		{"play --plain", "help\n", []string{"such as e4, Cf3"}},
		{"puzzles --plain --letters de --kind tactic", "Sf9\n", []string{"e4, Sf3"}},
	} {
		r := runWith(c.stdin, strings.Fields(c.args)...)
		t.Run(c.args, func(t *testing.T) { wantAll(t, r.stdout, c.want...) })
	}
	mustRefuse(t, exitRefused, "must be en, de", "show", "--letters", "klingon")
	mustRefuse(t, exitRefused, "is not an encoding", "pgn", "check", "--encoding", "runes", game)
}

func TestJSONHoldsNothingThatATerminalObeys(t *testing.T) {
	var out strings.Builder
	if err := writeJSON(&out, "a\u202eb\u009bé"); err != nil || out.String() != `"a\u202eb\u009bé"`+"\n" {
		t.Errorf("got %s, %v", out.String(), err)
	}
}

func TestAFileThatIsReadTheWrongWayIsToldTheFlag(t *testing.T) {
	for game, want := range map[string]string{
		"1. e4 e5 2. Re2 *":        "--letters fr",
		"1. \xcaf3 *":              "--encoding",
		`[Result "0-1/2"] 1. e4 *`: "Decided by the arbiter (0-1/2)",
	} {
		path := filepath.Join(t.TempDir(), "game.pgn")
		if err := os.WriteFile(path, []byte(game), 0o600); err != nil {
			t.Fatal(err)
		}
		r := runWith("end\n", "view", "--plain", path)
		wantAll(t, r.stdout+r.stderr, want)
	}
}
