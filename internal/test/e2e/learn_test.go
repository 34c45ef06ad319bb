//go:build unix

package e2e

import (
	"slices"
	"testing"
	"time"

	"github.com/backrank/backrank/internal/store"
)

func TestALessonStaysDoneAfterARestart(t *testing.T) {
	dir := t.TempDir()
	term := launch(t, dir, "learn", "swap", "--learner", "Ada")
	// A space skips whatever is moving, and is otherwise nothing.
	goOn := func(to string) {
		t.Helper()
		term.waitFor("press enter to go on")
		term.send(" ", backspace, enter)
		term.waitFor(to)
	}
	term.waitFor("Step 1 of 3", "←↑↓→ cursor")
	term.drag("f1", "a1")
	term.waitFor("That is O-O-O")
	term.enterLines("O-O")
	goOn("Step 2 of 3")
	term.click("b1")
	term.waitFor("habit")
	term.click("c1", "d1")
	goOn("Step 3 of 3")
	term.send(right, right, right, enter, left, enter)
	goOn("Test 1 of 2")
	term.enterLines("oo")
	goOn("Test 2 of 2")
	term.enterLines("hint", "g8", "f8")
	term.waitFor("King and rook swap:")
	for recorded := false; !recorded; time.Sleep(time.Millisecond) { // the screen does not wait for the disk
		ada, _ := store.At(dir).Learner("Ada")
		recorded = ada.Done("swap")
	}
	term.kill()

	term = launch(t, dir, "learn")
	term.waitFor("Ada", "1 of ", "lessons done", "Where king and rook land")
	term.send(slices.Repeat([]string{down}, 18)...)
	term.waitFor("1/2 revise")
}
