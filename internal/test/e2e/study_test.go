//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/internal/store"
)

// A scoresheet is typed in with a slip at move 2, which is then corrected.
var (
	scoresheet = []string{"294", "1. c4 e6 2. Nc3 Nc6 3. e3 d5", "4. cxd5 exd5 5. d4 Ng6 1-0", "correct 2. Ng3"}
	notes      = []string{"4", "!?", "comment Opening the centre.", "arrow e6d5 red", "Rxd5", "tag White Ada"}
)

const annotatedScoresheet = "1. c4 e6 2. Ng3 Nc6 3. e3 d5 4. cxd5 $5 {Opening the centre. [%cal Re6d5]} 4... exd5 (4... Rxd5) 5. d4 Ng6 1-0"

func wantScoresheet(t *testing.T, path string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if text := strings.Join(strings.Fields(string(data)), " "); err != nil || !strings.HasSuffix(text, annotatedScoresheet) || !strings.Contains(text, `[White "Ada"]`) {
		t.Errorf("%v:\n%s", err, data)
	}
}

func TestAGameIsTypedInCorrectedAnnotatedAndReopened(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "typed.pgn")
	term := launch(t, dir, "study")
	term.waitFor("No moves yet")
	term.enterLines(scoresheet...)
	term.waitFor("#294", "Kept 7 later moves", "2. Ng3 Nc6", "▸Ng6", "White wins")
	term.enterLines(notes...)
	term.waitFor("▸4...Rxd5", "Ada", "draft")
	if term.send(ctrlC); term.waitForExit() != 0 {
		t.Fatal(term.screen())
	}

	term = launch(t, dir, "study")
	term.waitFor("unsaved study is back", "▸4...Rxd5", "Ada")
	term.enterLines("save " + path)
	term.waitFor("Saved as")
	term.kill()
	wantScoresheet(t, path)

	term = launch(t, dir, "study", path)
	term.waitFor("Ada")
	term.enterLines("4")
	term.waitFor("▸cxd5!?", "Opening the centre.", "└ 4...Rxd5")
}

func TestAGameIsTypedInLineByLine(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "typed.pgn")
	talk := func(lines []string, args ...string) string {
		cmd := exec.Command(binary, append(args, "--plain")...)
		cmd.Env, cmd.Stdin = []string{"BACKRANK_HOME=" + dir}, strings.NewReader(strings.Join(append(lines, "quit"), "\n"))
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return string(out)
	}
	said := talk(append(scoresheet, notes...), "study") + talk([]string{"save " + path}, "study") + talk([]string{"4"}, "study", path)
	rest := said
	for _, phrase := range []string{
		"Kept 7 later moves.", "kept as a draft", "unsaved study is back", "Variation: 4... Rxd5", "Saved as",
		"Ada v Black", "4. cxd5!?", "Opening the centre.", "red arrow from e6 to d5", "Line 2: 4... Rxd5",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, phrase); !found {
			t.Fatalf("%q was not said in its turn:\n%s", phrase, said)
		}
	}
	wantScoresheet(t, path)
}

func TestAStudyOutlivesAKill(t *testing.T) {
	const games = "1. d4 *\n\n1. e4 *\n"
	dir := t.TempDir()
	path := writeGame(t, filepath.Join(dir, "games.pgn"), games)
	term := launch(t, dir, "study", path, "--game", "2")
	term.waitFor("game 2")
	term.enterLines("e4 c5 {Sharp.}")
	term.waitFor("▸c5")
	// The draft is written while the screen is drawn, and on a busy machine may come second.
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if drafts, _ := filepath.Glob(filepath.Join(dir, "drafts", "[^.]*.pgn")); drafts != nil {
			if _, err := store.ReadDraft(drafts[0]); err == nil {
				break
			}
		}
	}
	term.kill()
	if data, _ := os.ReadFile(path); string(data) != games {
		t.Errorf("the file has:\n%s", data)
	}
	launch(t, dir, "view", path, "--game", "2").waitFor("unsaved changes are back", "▸c5", "Sharp.")
}
