//go:build unix

package e2e

import (
	"regexp"
	"testing"
)

var landingTold = regexp.MustCompile(`(?s)Always\b.*?\b([cg][18])\b.*?\b([df][18])\b`)

func TestPuzzlesAreRememberedAfterARestart(t *testing.T) {
	begin := func(dir string) *terminal {
		term := launch(t, dir, "puzzles", "--kind", "landing", "--learner", "Ada", "--seed", "1")
		term.waitFor("Where does the king land?", "You are", "enter point")
		return term
	}
	// The same seed sets the same puzzle, so a rehearsal tells its answer.
	term := begin(t.TempDir())
	term.enterLines("answer")
	term.waitFor("Here is the answer.", "enter go on")
	told := landingTold.FindStringSubmatch(term.screen())
	if term.kill(); told == nil {
		t.Fatal("the answer names no squares")
	}
	king, rook, dir := told[1], told[2], t.TempDir()

	term = begin(dir)
	term.click(king)
	term.waitFor("Where does the rook land?")
	term.enterLines(rook)
	term.waitFor("Solved.", "1 of 1", "enter go on")
	term.enterLines("")

	term.waitFor("Where does the king land?", "enter point")
	term.enterLines("e4")
	term.waitFor("castles along rank", "1 of 2")
	term.send("\x03")
	term.waitForExit()

	term = launch(t, dir, "puzzles", "--learner", "Ada")
	term.waitFor("Due today 2")
	term.send("p")
	term.waitFor("Castling mastered", "1/1")
	term.enterLines("")
	term.waitFor("Where do they land? review")
}
