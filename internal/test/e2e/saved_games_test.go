//go:build unix

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/variants"
)

const placementTurns = 8

// typedTurns returns what two players type in a random game that does not end: placements, then moves.
func typedTurns(t testing.TB, seed uint64, count int) []string {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 1))
	g, err := game.NewPlayStart(variants.Chess960, [2]game.TimeControl{})
	for err == nil && g.Plies() < count-placementTurns {
		if allowed := g.PlayStart().Allowed(); g.Placing() {
			err = g.Place(allowed[random.IntN(len(allowed))], time.Time{})
		} else if moves := g.Position().Moves(); g.Play(moves[random.IntN(len(moves))], time.Time{}) == nil && g.Outcome().Over() {
			err = g.Undo(time.Time{})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return turnsOf(g.Record())
}

func turnsOf(r game.Record) (turns []string) {
	for _, placement := range r.Placements {
		turns = append(turns, string(rune('a'+placement.File)))
	}
	p := r.Start
	for _, ply := range r.Moves {
		turns, p = append(turns, p.SAN(ply.Move)), p.Play(ply.Move)
	}
	return turns
}

var (
	placingTurn = regexp.MustCompile(`Placing (\d) of 8`)
	listedMoves = regexp.MustCompile(`│ +(\d+)\. +▸?(\S+)(?: +▸?(\S+))?`)
)

// turnsShown counts the turns that a screen shows as made.
func turnsShown(screen string, turns []string) (shown int) {
	if match := placingTurn.FindStringSubmatch(screen); match != nil {
		next, _ := strconv.Atoi(match[1])
		shown = next - 1
	}
	for _, row := range listedMoves.FindAllStringSubmatch(screen, -1) {
		number, _ := strconv.Atoi(row[1])
		for c := range engine.Color(2) {
			// A frame may be cut short, and then a row's number and its move need not belong together.
			if turn := placementTurns + 2*(number-1) + int(c); turn >= 0 && turn < len(turns) && row[2+c] == turns[turn] {
				shown = max(shown, turn+1)
			}
		}
	}
	return shown
}

// savedTurns reads the only game in a library.
func savedTurns(t *testing.T, dir string) []string {
	t.Helper()
	games, err := store.At(dir).Games()
	if err != nil || len(games) != 1 {
		t.Fatalf("the library has %d games: %v", len(games), err)
	}
	file, saved, err := store.At(dir).Resume(games[0].Path)
	if err != nil {
		t.Fatal(err)
	}
	file.Close()
	return turnsOf(saved.Record)
}

// One game is killed and resumed over and over, while turns are still arriving and being written.
func TestEveryTurnShownOutlivesAKill(t *testing.T) {
	random, dir := rand.New(rand.NewPCG(4, 0)), t.TempDir()
	turns := typedTurns(t, 4, 60)
	args := []string{"play", "--setup", "playstart", "--clock", "30+5"}
	for made, kills := 0, 0; made < len(turns); args, kills = []string{"resume"}, kills+1 {
		term := launch(t, dir, args...)
		term.waitFor("Backrank", "White")
		awaited := min(made+1+random.IntN(3), len(turns))
		term.enterLines(turns[made:awaited]...)
		term.until(fmt.Sprint("turn ", awaited), func(screen string) bool {
			return turnsShown(screen, turns) >= awaited || awaited == placementTurns && strings.Contains(screen, "White to move")
		})
		if more := turns[awaited:min(awaited+random.IntN(6), len(turns))]; len(more) > 0 {
			term.enterLines(more...)
		}
		time.Sleep(time.Duration(random.IntN(12_000)) * time.Microsecond) // the random moment; any length must pass
		term.kill()

		saved, shown := savedTurns(t, dir), max(awaited, turnsShown(term.screen(), turns))
		if made = len(saved); made < shown || !slices.Equal(saved, turns[:made]) {
			t.Fatalf("kill %d: the screen showed %v, and the file has %v", kills+1, turns[:shown], saved)
		}
	}
	if left, _ := os.ReadDir(store.At(dir).GamesDir()); len(left) != 1 {
		t.Errorf("the kills left %v behind", left)
	}
}

func TestASecondCopyCannotTakeAGameInPlay(t *testing.T) {
	dir := t.TempDir()
	first := launch(t, dir, "play", "--number", "518")
	first.waitFor("White to move")
	first.enterLines("e4")
	first.waitFor("1. ▸e4")
	second := launch(t, dir, "resume")
	second.waitFor("another copy of Backrank")
	if status := second.waitForExit(); status != 1 {
		t.Errorf("status %d", status)
	}
}

func writeGame(t testing.TB, path, text string) string {
	t.Helper()
	if err := store.WriteFile(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestLibrary(t *testing.T) {
	dir := t.TempDir()
	games := store.At(dir).GamesDir()
	writeGame(t, filepath.Join(games, "a.pgn"), `[White "Ada"] [Black "Bo"] 1. f3 e5 2. g4 Qh4 0-1`)
	writeGame(t, filepath.Join(games, "b.pgn"), `[White "Cy"] [Black "Di"] 1. d4 d5 *`)
	damaged := writeGame(t, filepath.Join(games, "c.pgn"), `[White "Ed"] 1. e5 *`)
	term := launch(t, dir)
	term.waitFor("Saved games")
	term.send("g")
	term.waitFor("3 games", "Ada", "Cy", "✗ c.pgn")

	term.send("/damaged", enter, "d")
	term.waitFor("1 of 3 games", "Delete c.pgn for good?")
	term.send(enter) // the cursor starts on no
	term.send(esc, "/ADA 0-1", enter, "e")
	term.waitFor("Ada v Bo", "Export 1 game to: a.pgn")
	exported := filepath.Join(dir, "out.pgn")
	term.send("\x15", exported, enter)
	term.waitFor("Exported 1 game")
	if text, _ := os.ReadFile(exported); !strings.Contains(string(text), "2. g4 Qh4# 0-1") {
		t.Errorf("the export holds %q", text)
	}

	term.send(enter)
	term.waitFor("Study", "Black wins by checkmate")
	term.send(esc)
	term.waitFor("Filter: ADA")
	term.send("dy")
	term.waitFor("Deleted Ada v Bo", "0 of 2 games")
	if _, err := os.Stat(damaged); err != nil {
		t.Errorf("the game that was spared: %v", err)
	}

	term.send(esc, "o", exported, enter)
	term.waitFor("Study", "Ada")
	term.send(esc)
	term.waitFor("2 games")
	term.send("/unfinished", enter, enter)
	term.waitFor("1. d4 ▸d5", "White's move")
}
