//go:build unix

package e2e

import "testing"

func TestAClockBesideARealBoard(t *testing.T) {
	term := launch(t, t.TempDir())
	term.waitFor("New game")
	term.send("o")
	term.clickWord("Chess clock")
	term.waitFor("Each player has 10 minutes")
	term.send("\x1b[C", "c")
	term.waitFor("15+10", "The control")
	term.enterLines("2/5d60,1")
	term.send("p", "x")
	term.waitFor("Play&Start", "Black presses Tab, and White presses Enter.")

	term.send(" ", "a")
	term.waitFor("White: place the king.", "Not a1")
	term.send("b", "a", "f", "c", "d", "e", "g", "h")
	term.waitFor("make move 1.", "RKBBQRNN", "0 moves, 2 to go")
	term.send("\r", "\r", "n", "\t", "\r") // White's second press, and the stray key, do nothing
	term.waitFor("6:00 · 2 moves", "1 move, 1 to go")

	term.send(" ", "n", "c")
	term.enterLines("0.01")
	term.send("p", " ")
	term.waitFor("White's flag has fallen", "0:00.0")
	term.send("w")
	term.enterLines("+2")
	term.waitFor("White now has 2 minutes.", "White, paused")
	term.send("\x1b")
	term.waitFor("Leave, and lose these times?")
	term.send("y")
	term.waitFor("· More", "Chess clock")
}
