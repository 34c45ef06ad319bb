//go:build unix

package e2e

import (
	"encoding/base64"
	"strings"
	"testing"
)

// clickWord clicks where some text first stands on the screen.
func (term *terminal) clickWord(text string) {
	term.t.Helper()
	term.waitFor(text)
	for y, row := range strings.Split(term.screen(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			term.clickAt(len([]rune(strings.ReplaceAll(before, "\ufe0e", ""))), y)
			return
		}
	}
}

func TestDie6tartByThePlayersOwnDie(t *testing.T) {
	term := launch(t, t.TempDir(), "play", "--setup", "die6tart")
	term.waitFor("Die6tart", "Roll for the king", "reconstruction")
	term.send("7")
	term.waitFor("A die shows 1 to 6, not 7.")
	term.enterLines("1", "1", "3")
	term.waitFor("Roll 3", "rook e1 3", "rook a1 no roll", "1-2", "3-4", "5-6")
	term.send("6", backspace, "1")
	term.waitFor("The rolls 1131 give #909 RKQBRNBN", "Undefended pawn: g2")
	term.send(enter)
	term.until("the game", func(screen string) bool { return !strings.Contains(screen, "The rolls") })
	term.enterLines("Nhg3")
	term.waitFor("#909", "Nhg3")
}

func TestBodlaenderRollsAgain(t *testing.T) {
	term := launch(t, t.TempDir(), "play", "--setup", "bodlaender", "--variant", "dfrc")
	term.waitFor("Bodlaender", "On 5-6, roll again.")
	term.send("6")
	term.waitFor("A 6 picks no")
	term.send("23323")
	term.waitFor("Roll 6", "Roll for the bishop")
	term.send("u", "3", "a")
	term.waitFor("The rolls 623323", "give #518/")
}

func TestTheProgramRollsTheSameForTheSameSeed(t *testing.T) {
	var screens [2]string
	for i := range screens {
		term := launch(t, t.TempDir(), "play", "--setup", "die6tart", "--seed", "5")
		term.waitFor("Ready to roll")
		term.send(strings.Repeat(" ", 6))
		term.waitFor("The rolls", "play this start")
		_, after, _ := strings.Cut(term.screen(), "The rolls")
		screens[i], _, _ = strings.Cut(after, "\n")
	}
	if screens[0] != screens[1] {
		t.Errorf("%q, and then %q", screens[0], screens[1])
	}
}

func TestEditorByTypingShowsTheGuideChange(t *testing.T) {
	term := launch(t, t.TempDir(), "edit")
	term.waitFor("Position editor")
	term.enterLines("clear", "Kb1 Rg1", "right g1")
	term.waitFor("✓ O-O K b1→g1 R g1→f1")
	term.send(tab)
	term.waitFor("Castling for White")
	term.enterLines("rd8")
	term.waitFor("would cross d1")
	term.enterLines("Pa8")
	term.waitFor("No pawn can stand on an end rank")
	term.enterLines("copy")
	const fen = "3rk3/8/8/8/8/8/8/1K4R1 w G - 0 1"
	term.waitFor(fen)
	term.until("the FEN in the clipboard", func(string) bool {
		return strings.Contains(term.output(), base64.StdEncoding.EncodeToString([]byte(fen)))
	})
	term.enterLines("play")
	term.waitFor("New game")
}

func TestEditorByMouseAndCursorOnTenFiles(t *testing.T) {
	term := launch(t, t.TempDir(), "edit", "--variant", "mcrc")
	term.clickWord("clear")
	term.waitFor("no right")
	term.clickWord("♜  ♝")
	term.click("j1")
	term.clickWord("j1")
	term.waitFor("✓ O-Oi K f1→i1 R j1→h1")
	term.clickWord("move")
	term.drag("j1", "g1")
	term.waitFor("✓ O-Oi K f1→i1 R g1→h1")
	term.send(up, up, "a", enter, left, enter)
	term.enterLines("black", "fen")
	term.waitFor("4k5/10/10/10/10/8aa/10/5KR3 b G - 0 1 -")
	term.send(esc, esc)
	term.waitFor("Leave, and lose this position?")
}
