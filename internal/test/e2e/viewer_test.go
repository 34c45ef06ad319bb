//go:build unix

package e2e

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/store"
)

const annotatedGame = `[Event "Club night"] [White "Ada` + "\x1b[2J" + `"] [Black "Bo"] [Result "1-0"]
{Welcome.} 1. e4 {Best by test. [%clk 0:04:58]} e5 (1... c5!? {Sharp.} 2. Nf3 (2. c3)) (1... e6) 2. Nf3 Nc6 3. Bb5 1-0
`

func bracketedPaste(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

func TestViewer(t *testing.T) {
	dir := t.TempDir()
	term := launch(t, dir, "view", writeGame(t, filepath.Join(dir, "game.pgn"), annotatedGame))
	term.waitFor("White wins (1-0)", "Club night", "Welcome.", "Ada[2J")
	term.send(right)
	term.waitFor("Best by test.", "4:58", "├ 1...c5!?· 2.Nf3", "│ └ 2.c3", "└ 1...e6")
	term.send(down)
	term.waitFor("▸1...c5!?", "Sharp.", "leave line")
	term.send(esc, end, tab)
	term.waitFor("Castling for Black")
	term.send(esc)
	term.waitFor("▸Bb5", "C60 Ruy Lopez")

	term.enterLines("2", "Ke2")
	term.waitFor("Ke2 is illegal")
	term.enterLines("f5", "xfen")
	term.waitFor("▸2...f5", "to the clipboard")
	copied := base64.StdEncoding.EncodeToString([]byte("rnbqkbnr/pppp2pp/8/4pp2/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3"))
	term.until("the FEN by OSC 52", func(string) bool { return strings.Contains(term.output(), "\x1b]52;c;"+copied) })

	term.send(bracketedPaste("1k1r4/8/8/8/8/8/8/RK4R1 w GA - 0 1"))
	term.waitFor("Study · Chess960")
	term.send(bracketedPaste("[White \"Pasted\"]\r\r1. d4 *"))
	term.waitFor("Pasted", "1. d4")
	term.send(enter, "p")
	term.waitFor("New game")
}

func TestViewerPicksFromALargeFile(t *testing.T) {
	var games strings.Builder
	for i := range 5000 {
		move := "e4"
		if i+1 == 4322 {
			move = "e5"
		}
		fmt.Fprintf(&games, "[White \"Player%d\"]\n1. %s *\n", i+1, move)
	}
	dir := t.TempDir()
	term := launch(t, dir, "view", writeGame(t, filepath.Join(dir, "games.pgn"), games.String()))
	term.waitFor("Choose a game", "games.pgn 5,000 games")
	term.enterLines("4321")
	term.waitFor("Study", "Player4321")
	term.enterLines("next")
	term.waitFor("8644, game 4322", "e5 is illegal")
	term.enterLines("next")
	term.waitFor("Player4323")
}

func TestViewerReadsAPipeAndStillHearsKeys(t *testing.T) {
	cmd := exec.Command("sh", "-c", `echo '1. e4 {Piped.} *' | "$0" view -`, binary)
	cmd.Env = []string{"BACKRANK_HOME=" + t.TempDir(), "TERM=xterm-256color", "LANG=C.UTF-8"}
	term := launchCommand(t, cmd, 80, 24)
	term.waitFor("Study", "1. e4")
	term.send(right)
	term.waitFor("Piped.")
	term.send(ctrlC)
	if status := term.waitForExit(); status != 0 {
		t.Errorf("status %d", status)
	}
}

func TestViewerAndLibraryTakeAnyKeys(t *testing.T) {
	keys := []string{
		up, down, left, right, right, right, home, end, pageUp, pageDown, tab, enter, enter, esc, backspace,
		" ", "/", "v", "n", "f", "g", "3", "?", "\x1b[<0;60;8M", "\x1b[<0;60;14M", "\x1b[<0;9;5M", "\x1b[<65;9;5M",
		bracketedPaste("8/8/8/8/8 x"), bracketedPaste("no game here"), bracketedPaste(`[Variant "mcrc"] [Placements "c"] *`),
	}
	dir := t.TempDir()
	path := writeGame(t, filepath.Join(store.At(dir).GamesDir(), "a.pgn"), annotatedGame+"1. e5 *\n1. e4 {"+strings.Repeat("long ", 900)+"} *")
	for seed := range uint64(3) {
		random := rand.New(rand.NewPCG(seed, 0))
		term := launch(t, dir, "view", path, "--game", "1")
		term.waitFor("Welcome.")
		for range 250 {
			term.send(keys[random.IntN(len(keys))])
		}
		if term.send(ctrlC); term.waitForExit() != 0 {
			t.Fatalf("seed %d:\n%s", seed, term.screen())
		}
	}
}
