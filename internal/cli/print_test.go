package cli

import (
	"os"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
)

func withAGraduate(t *testing.T) {
	t.Setenv("BACKRANK_HOME", t.TempDir())
	if _, err := store.Open().UpdateLearner("Ada", func(l *store.Learner) { l.Finish(course.Exam, course.Result{Right: 19, Asked: 20}) }); err != nil {
		t.Fatal(err)
	}
}

func TestEachPageFromTheShell(t *testing.T) {
	withAGraduate(t)
	for args, want := range map[string]string{
		"puzzles --html --count 2 --kind landing": "The rook lands on",
		"learn shield --html":                     "Test yourself",
		"learn --certificate --learner Ada":       "19 of 20",
		"pgn export - --html --letters de":        "2... Dh4#",
		"rounds 2 --html --seed 987654":           "Round 2",
		"castle --html --variant mcrc":            "O-Oi",
	} {
		r := runWith(sampleGame, strings.Fields(args)...)
		if r.status != exitDone || !strings.HasPrefix(r.stdout, "<!DOCTYPE html>") || !strings.Contains(r.stdout, want) || strings.Contains(r.stdout, "987654") {
			t.Errorf("%s: status %d, %s; want a page with %q and no seed", args, r.status, r.stderr, want)
		}
	}
	for args, want := range map[string]string{
		"learn --html":                      "needs a lesson",
		"learn --certificate --learner Ben": "Ben has not passed",
		"puzzles --html --json":             "--json does not go with",
		"rounds 2 --html --json":            "--json does not go with",
		"pgn export - --html":               "500 games at most",
	} {
		if r := runWith(strings.Repeat(sampleGame, 501), strings.Fields(args)...); r.status != exitRefused || r.stdout != "" || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: status %d, %q; want %q", args, r.status, r.stderr, want)
		}
	}
	if r := runWith("1. e5 *\n"+sampleGame, "pgn", "export", "-", "--html"); r.status != exitRefused || !strings.Contains(r.stdout, "Qh4#") {
		t.Errorf("a faulty game gave status %d, or took the next with it", r.status)
	}
}

func TestEachPageFromItsSession(t *testing.T) {
	withAGraduate(t)
	t.Chdir(t.TempDir())
	for _, c := range []struct{ args, lines, file, want string }{
		{"puzzles --kind legal", "print", "backrank-chess960-puzzles.html", "No, because"},
		{"learn shield", "print shield", "shield.html", "Test yourself"},
		{"learn --learner Ada", "print certificate", "backrank-certificate-for-ada.html", "19 of 20"},
		{"learn", "print card", "backrank-castling-in-chess960.html", "swap places"},
		{"atlas --number 294", "print", "backrank-chess960-294-qnbrkbrn.html", "rook stays on d1"},
		{"study", "e4\ncomment Best by test\nprint", "backrank-white-v-black.html", "Best by test"},
	} {
		r := runWith(c.lines+"\n", append(strings.Fields(c.args), "--plain")...)
		if saved, _ := os.ReadFile(c.file); !strings.Contains(r.stdout, c.file) || !strings.Contains(string(saved), c.want) {
			t.Errorf("%s: %s lacks %q, or is not named in:\n%s", c.args, c.file, c.want, r.stdout)
		}
	}
}
