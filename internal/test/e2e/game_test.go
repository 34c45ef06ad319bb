//go:build unix

package e2e

import (
	"strings"
	"testing"
)

func TestPlayStartFromTheMenuToCheckmate(t *testing.T) {
	dir := t.TempDir()
	term := launch(t, dir)
	term.waitFor("New game")
	term.send(enter, down, down, down, "Ada", down, down, "Bo", down, "3+2", enter)
	term.waitFor("Placing 1 of 8", "Ada", "Bo", "3:00", "Press any key")

	term.enterLines("a")
	term.waitFor("no corner")
	term.send(enter) // the cursor starts on e
	term.waitFor("Placing 2 of 8", "king on e1, copied to e8", "204 starts")
	term.click("a8")
	term.enterLines("h", "b")
	term.waitFor("Placing 5 of 8", "O-O K e1→g1 R h1→f1")
	term.enterLines("undo")
	term.waitFor("May Black take back the bishop, White?")
	term.send("y")
	term.enterLines("c", "f", "d", "b", "g")
	term.waitFor("The start is #518 RNBQKBNR", "White to move")

	term.enterLines("f3", "e5", "g4", "qh4")
	term.waitFor("Black wins by checkmate", "Qh4#")
	term.enterLines("rematch")
	term.waitFor("Bo (1)", "Ada (0)", "#518")

	term.send(ctrlC)
	term.waitForExit()
	again := launch(t, dir)
	again.waitFor("New game")
	again.send("n")
	again.waitFor("Ada", "Bo", "3+2")
}

func TestAFlagFallsDuringPlacement(t *testing.T) {
	term := launch(t, t.TempDir(), "play", "--setup", "playstart", "--clock", "5", "--black-clock", "0.01")
	term.waitFor("Placing 1 of 8", "0:00.6")
	term.enterLines("d")
	term.waitFor("White wins on time", "0:00.0")
}

// steer moves the cursor between two squares, with White at the bottom.
func steer(from, to string) string {
	across, along := int(to[0])-int(from[0]), int(to[1])-int(from[1])
	return strings.Repeat(right, max(across, 0)) + strings.Repeat(left, max(-across, 0)) +
		strings.Repeat(up, max(along, 0)) + strings.Repeat(down, max(-along, 0))
}

func TestEveryShapeOfCastlingByEveryWayOfInput(t *testing.T) {
	for shape, c := range map[string]struct{ rank, right, name, king, rook, said string }{
		"king stays": {"6KR", "H", "O-O", "g1", "h1", "king stays on g1, rook h1 to f1"},
		"rook stays": {"3K1R2", "F", "O-O", "d1", "f1", "king d1 to g1, rook stays on f1"},
		"they swap":  {"2RK4", "C", "O-O-O", "d1", "c1", "king d1 to c1, rook c1 to d1"},
		"king steps": {"RK6", "A", "O-O-O", "b1", "a1", "king b1 to c1, rook a1 to d1"},
	} {
		for way, castle := range map[string]func(*terminal){
			"name":        func(term *terminal) { term.enterLines(c.name) },
			"coordinates": func(term *terminal) { term.enterLines(c.king + c.rook) },
			"arrows":      func(term *terminal) { term.send(steer("e2", c.king), enter, steer(c.king, c.rook), enter) },
			"clicks":      func(term *terminal) { term.click(c.king, c.rook) },
			"drag":        func(term *terminal) { term.drag(c.king, c.rook) },
			"guide":       func(term *terminal) { term.send(tab, enter) },
		} {
			t.Run(shape+" by "+way, func(t *testing.T) {
				term := launch(t, t.TempDir(), "play", "--fen", "4k3/8/8/8/8/8/8/"+c.rank+" w "+c.right+" - 0 1")
				term.waitFor("White to move")
				castle(term)
				term.waitFor("Black to move", "castles "+c.name+": "+c.said)
			})
		}
	}
}

func TestALandingThatIsAlsoAKingStepIsAsked(t *testing.T) {
	for answer, want := range map[string]string{"k": "1. ▸Kc1", "o": "1. ▸O-O-O"} {
		term := launch(t, t.TempDir(), "play", "--fen", "4k3/8/8/8/8/8/8/RK6 w A - 0 1")
		term.waitFor("White to move")
		term.click("b1", "c1")
		term.waitFor("Which do you mean?", "king step Kc1", "castle O-O-O")
		term.send(answer)
		term.waitFor(want)
	}
}

func TestTheGuideExplainsForEitherPlayerAtAnyMove(t *testing.T) {
	term := launch(t, t.TempDir(), "play", "--fen", "1k1r4/8/8/8/8/8/8/RK4R1 w GAd - 0 7")
	term.waitFor("White to move")
	term.enterLines("oo")
	term.waitFor("the king would cross d1, which the rook on d8 attacks", "Type learn")
	term.send(tab)
	term.waitFor("Castling for White", "Only for now")
	term.enterLines("Rg2")
	term.send(tab, down)
	term.waitFor("Castling for White", "The rook left g1 on move 7.", "for good")
	term.send(pageUp)
	term.waitFor("Only for now")
}

func TestPromotionAsks(t *testing.T) {
	term := launch(t, t.TempDir(), "play", "--fen", "8/1P5k/8/8/8/8/1p5K/8 w - - 0 1")
	term.waitFor("White to move")
	term.drag("b7", "b8")
	term.waitFor("Promote to")
	term.send(right, enter)
	term.enterLines("b1")
	term.waitFor("b8=R", "Promote to")
	term.send("n")
	term.waitFor("b1=N")
}

func TestAnMCRCGameWithAdjustmentsAndBothCastlings(t *testing.T) {
	term := launch(t, t.TempDir(), "play", "--variant", "mcrc", "--rank", "RKNBQBACNR")
	term.waitFor("Bd=Qe", "archbishop: bishop + knight")
	term.click("f1", "g1")
	term.waitFor("swaps bishop and archbishop")
	term.send(enter)
	term.waitFor("bishop on f1 swaps with archbishop on g1", "Bishop Adjustment is open")
	term.enterLines("b=n", "Nb3", "Nh6")
	term.waitFor("Nh6")
	term.enterLines("O-Ob")
	term.waitFor("king stays on b1, rook a1 to c1")
	term.enterLines("i6", "a3", "Bj6", "a4")
	term.drag("i8", "j8")
	term.waitFor("castles O-Oi: king stays on i8, rook j8 to h8")
}

func TestAGameAgainstTheComputerFromPlayStart(t *testing.T) {
	term := launch(t, t.TempDir(), "play", "--setup", "playstart", "--white", "computer:1", "--clock", "5+3", "--seed", "1")
	for _, turn := range []string{"2", "4", "6", "8"} {
		term.waitFor("Placing " + turn + " of 8")
		term.send(enter)
	}
	term.waitFor("Black to move", "1.")
	term.enterLines("a6")
	term.waitFor("Black to move", "2.")
	term.enterLines("hint")
	term.waitFor("Hint: the")
	term.enterLines("resign", "yes")
	term.waitFor("White wins by resignation")
}

func TestPauseHidesTheBoardAndStepsShowThePast(t *testing.T) {
	term := launch(t, t.TempDir(), "play", "--number", "0", "--clock", "5", "--moves", "e4 e5")
	term.waitFor("White to move")
	term.send(home)
	term.waitFor("Looking back")
	term.enterLines("Nf3")
	term.waitFor("This is move 1. Play Nf3 at move 2?")
	term.send("y")
	term.waitFor("Black to move")
	term.enterLines("pause")
	term.until("an empty board", func(screen string) bool {
		return strings.Contains(screen, "Paused") && !strings.Contains(screen, "╺╋╸")
	})
	term.send(" ")
	term.waitFor("Black to move", "╺╋╸")
}
