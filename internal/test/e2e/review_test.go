//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/store"
)

func writeGameToReview(t *testing.T, dir, text string) string {
	t.Helper()
	path := filepath.Join(store.At(dir).GamesDir(), "game.pgn")
	if err := store.WriteFile(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReviewRetryAndTheKeptReview(t *testing.T) {
	dir := t.TempDir()
	path := writeGameToReview(t, dir, "[FEN \"3k4/7p/8/8/8/8/1r5P/R3K3 w Q - 0 2\"]\n\n2. Kf1 *")
	term := launch(t, dir, "review", path, "--learner", "Ada")
	term.waitFor("reviewed by Backrank", "blunders 1 0", "accuracy")

	term.enterLines("try")
	term.waitFor("Try again", "1 of 1")
	if strings.Contains(term.screen(), "O-O") {
		t.Errorf("the answer shows:\n%s", term.screen())
	}
	term.enterLines("h3")
	term.waitFor("To h3 the engine", "Ada's puzzles")
	term.click("e1", "a1")
	term.waitFor("O-O-O+ is the engine's own")
	term.send(" ", enter) // a space skips the castling's movement
	term.waitFor("That was the last error", "Kf1?? is a blunder", "best 2. O-O-O+", "reply 2...")

	term.enterLines("best")
	term.waitFor("The best line")
	term.enterLines("story")
	term.waitFor("The castling story", "O-O-O first legal", "O-O-O was best", "O-O-O lost")
	term.send(end)
	term.waitFor("The king left e1", "Lesson: Lost rights")
	term.send(enter)
	term.until("the lesson", func(screen string) bool {
		return strings.Contains(screen, "Lost rights") && !strings.Contains(screen, "The castling story")
	})
	term.kill()

	if ada, err := store.At(dir).Learner("Ada"); err != nil || len(ada.Practice.Positions) != 1 {
		t.Errorf("%v: %+v", err, ada.Practice)
	}
	// Only a kept review can name an engine that does not exist.
	kept, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	writeGameToReview(t, dir, strings.Replace(string(kept), `Analyst "Backrank"`, `Analyst "Oracle"`, 1))
	launch(t, dir, "review", path).waitFor("reviewed by Oracle", "blunders 1 0")
}

// dyingEngine answers two searches of threePlies, the last position first, and then exits.
func dyingEngine(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "dying")
	script := `#!/bin/sh
while read -r word rest; do
	case $word in
	uci) echo uciok ;;
	isready) echo readyok ;;
	quit) exit ;;
	go)
		n=$((n + 1))
		case $n in
		1) echo info depth 9 score cp 20 pv g8f6; echo bestmove g8f6 ;;
		2) echo info depth 9 score cp -20 pv g1f3; echo bestmove g1f3 ;;
		*) exit 3 ;;
		esac ;;
	esac
done
`
	if err := os.WriteFile(path, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

const threePlies = "1. a3 a6 2. b3 *"

func TestReviewByAnEngineThatDies(t *testing.T) {
	dir, analyst := t.TempDir(), dyingEngine(t)
	cmd := exec.Command(binary, "review", writeGameToReview(t, t.TempDir(), threePlies), "--engine", analyst, "--json")
	cmd.Env = append(os.Environ(), "BACKRANK_HOME="+dir)
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 1 || !strings.HasPrefix(string(out), `{"ply":3,`) || !strings.Contains(string(out), "1 of the 3 moves") {
		t.Errorf("%v: %s", cmd.ProcessState, out)
	}

	term := launch(t, dir, "review", writeGameToReview(t, dir, threePlies), "--engine", analyst)
	term.waitFor("stopped at", "1 of the 3 moves", "built-in")
	term.enterLines("again")
	term.waitFor("reviewed by Backrank")
}

func TestReviewCanBeStoppedAndContinued(t *testing.T) {
	dir := t.TempDir()
	term := launch(t, dir, "review", writeGameToReview(t, dir, "1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 "+strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 200)+"*"))
	term.waitFor("esc stop", "accuracy")
	term.send(esc)
	term.waitFor("stopped at", "of the 808 moves are judged")
	term.enterLines("continue")
	term.waitFor("esc stop")
}
