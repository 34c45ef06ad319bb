//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestHomeworkGoesRoundThreeMachines(t *testing.T) {
	teacher, ada, ben, stick := t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir()
	run := func(dir, stdin string, args ...string) string {
		t.Helper()
		cmd := command(dir, args...)
		cmd.Stdin = strings.NewReader(stdin)
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%q: %v\n%s", args, err, out)
		}
		return string(out)
	}

	term := launch(t, teacher, "study", "--fen", "3k4/7p/8/8/8/8/1r5P/R3K3 w Q - 0 2")
	term.waitFor("No moves yet")
	term.enterLines("comment Win the rook.", "O-O-O", "question", "Forks")
	term.waitFor("asks for O-O-O+")
	term.kill()

	term = launch(t, teacher, "teach", "--seed", "1")
	term.waitFor("No homework has been set")
	term.send("l", "a")
	term.enterLines("Ada, Ben, Cy")
	term.waitFor("Added 3 learners")
	term.send("\x1b")
	term.waitFor("3 pupils")
	term.send("n", "l")
	term.waitFor("Yours: Forks")
	term.send("\r", "p", "\r", "\r")
	term.enterLines("1")
	term.waitFor("2 questions")
	term.send("s")
	term.enterLines("Week 1")
	term.waitFor("is set for", "Not handed in: Ada, Ben, Cy.")
	term.send("e", "\x15")
	term.enterLines(stick)
	term.waitFor("Exported")
	file := filepath.Join(stick, "week-1.homework")

	// Ada opens it by path, stops halfway, and goes on from the first menu.
	run(ada, "1\nRd1\nO-O-O\n", "homework", file, "--learner", "Ada", "--plain")
	pupil := launch(t, ada)
	pupil.waitFor("Week 1, by")
	pupil.send("h")
	pupil.waitFor("0/1 so far")
	pupil.send("\r")
	pupil.waitFor("2 of 2")
	pupil.enterLines("answer")
	pupil.waitFor("press enter to go on")
	pupil.send("\x15", "\r") // the first key ends the castling's demonstration
	pupil.waitFor("Homework done")
	pupil.send("\r", "\x15")
	pupil.enterLines(stick)
	pupil.waitFor("Give your teacher this file")

	// Ben drops it in his folder.
	data, err := os.ReadFile(file)
	if err == nil {
		err = os.Mkdir(filepath.Join(ben, "homework"), 0o700)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(ben, "homework", "week-1 (1).homework"), data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	run(ben, "1\nhint\na1d1\nanswer\n", "homework", "--learner", "Ben", "--plain")
	run(ben, "", "homework", "--hand-in", "week", "--out", stick)

	term.send("g", "\x15")
	term.enterLines(stick)
	term.waitFor("Gathered 2 files", "1 of 3", "Not handed in: Cy.")
	term.send("\r")
	term.waitFor("Wrong: Rd1+ (twice)", "Right: O-O-O+", "Win the rook.")
	term.send("\x1b")
	term.waitFor("Teacher's desk")
	term.send("m", "\x1b[B", "\r")
	term.waitFor("Ben", "Rd1+ (wrong)  was shown")
	if got := run(teacher, "", "class", "marks", "Week 1", "Ben", "--json"); !strings.Contains(got, `"first":"Rd1+","right":false,"hints":1,"shown":true`) {
		t.Error(got)
	}
}
