package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/variants"
)

var gameDay = time.Date(2026, 3, 1, 9, 30, 0, 0, time.Local)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func savedOf(g *game.Game) SavedGame {
	return SavedGame{Record: g.Record(), White: Player{`Ada "A" \`, "human"}, Black: Player{"Level 3", "computer:3"}, Date: gameDay}
}

// playRandomly takes turns, which last whole milliseconds, and calls back after each.
func playRandomly(v *variants.Variant, clocks [2]string, turns int, seed uint64, after func(*game.Game)) *game.Game {
	random := rand.New(rand.NewPCG(seed, 0))
	controls := [2]game.TimeControl{must(game.ParseTimeControl(clocks[0])), must(game.ParseTimeControl(clocks[1]))}
	g := game.New(engine.NewPosition(v.Random(random)), controls)
	if v.HasPlayStart() {
		g = must(game.NewPlayStart(v, controls))
	}
	now := gameDay
	think := func() time.Time { now = now.Add(time.Duration(random.IntN(3000)) * time.Millisecond); return now }
	for ; turns > 0 && !g.Outcome().Over(); turns-- {
		if g.Run(now); g.Placing() {
			allowed := g.PlayStart().Allowed()
			_ = g.Place(allowed[random.IntN(len(allowed))], think()) // a fallen flag ends the loop
		} else {
			moves := g.Position().Moves()
			_ = g.Play(moves[random.IntN(len(moves))], think())
		}
		g.Stop(think())
		after(g)
	}
	return g
}

func TestEveryTurnResumesAsItWasSaved(t *testing.T) {
	clocks := [][2]string{{"5+3", "5+3"}, {"none", "none"}, {"3/1+2,0.5d3", "5b3"}, {"0.1", "none"}}
	for i, v := range variants.All() {
		s := At(t.TempDir())
		file := s.NewGameFile()
		playRandomly(v, clocks[i%len(clocks)], 14, uint64(i), func(g *game.Game) {
			want := savedOf(g)
			if clocks[i%len(clocks)][0] == "none" {
				want.Record.Spent = 0 // without a clock, nobody counts
			}
			if err := file.Save(want); err != nil {
				t.Fatal(err)
			}
			file.Close()
			resumed, got, err := s.Resume(file.Path())
			if err != nil {
				t.Fatal(err)
			}
			if file = resumed; !reflect.DeepEqual(got, want) {
				t.Fatalf("%s: got %+v\nwant %+v\nfrom %s", v, got, want, must(os.ReadFile(file.Path())))
			}
		})
		file.Close()
		if left := must(os.ReadDir(s.GamesDir())); len(left) != 1 {
			t.Errorf("%s: the library holds %v", v, left)
		}
	}
}

// libraryWith returns a store whose one game has this text.
func libraryWith(t *testing.T, text string) (*Store, string) {
	t.Helper()
	s := At(t.TempDir())
	path := filepath.Join(s.GamesDir(), "game.pgn")
	if err := WriteFile(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return s, path
}

func sampleGame() string { return string(must(os.ReadFile("testdata/game-1.pgn"))) }

func textOf(path string) string { return string(must(os.ReadFile(path))) }

// resumeAndSave resumes a file, changes the game and saves it.
func resumeAndSave(t *testing.T, s *Store, path string, change func(*game.Game) error) *GameFile {
	t.Helper()
	file, saved, err := s.Resume(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(file.Close)
	g := must(game.Restore(saved.Record))
	if err := change(g); err != nil {
		t.Fatal(err)
	}
	saved.Record = g.Record()
	if err := file.Save(saved); err != nil {
		t.Fatal(err)
	}
	return file
}

func playNf3(g *game.Game) error { return g.Play(must(g.Position().ParseMove("Nf3")), gameDay) }

func TestTheSampleOfFormat1(t *testing.T) {
	s, path := libraryWith(t, sampleGame())
	file, saved, err := s.Resume(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	g := must(game.Restore(saved.Record))
	got := fmt.Sprint(saved.White, saved.Black, g.Clock(engine.White, gameDay).Left, g.Clock(engine.Black, gameDay).Left, g.Position())
	if want := "{Ada human} {Bo computer:3} 4m50.5s 5m7s rkbbnqrn/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RKBBNQRN w GAga - 0 2"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	var again strings.Builder
	if err := pgn.Write(&again, must(saved.PGN())); err != nil || again.String() != strings.ReplaceAll(sampleGame(), "\r", "") {
		t.Errorf("it is now written as\n%s%v", &again, err)
	}
}

const annotatedGame = "[Event \"Club\"]\n[Coach \"Cy\"]\n\n{Intro} 1. e4! {Best} (1. d4 d5) 1... e5 {Solid} *\n"

func TestNotesOutliveResuming(t *testing.T) {
	s, path := libraryWith(t, annotatedGame)
	file := resumeAndSave(t, s, path, playNf3)
	for _, want := range []string{`[Event "Club"]`, `[Coach "Cy"]`, "{Intro} 1. e4 $1 {Best} (1. d4 d5) 1... e5 {Solid} 2. Nf3 *"} {
		if got := textOf(path); file.Path() != path || !strings.Contains(got, want) {
			t.Errorf("%s is missing from\n%s", want, got)
		}
	}
}

func TestAFileIsLeftAloneWhenSavingThereWouldLoseSomething(t *testing.T) {
	check := func(t *testing.T, s *Store, path, text string, change func(*game.Game) error) {
		file := resumeAndSave(t, s, path, change)
		if textOf(path) != text || !s.holds(file.Path()) || !strings.Contains(textOf(file.Path()), "{Best}") {
			t.Errorf("the file holds\n%s\nand the game went to %s", textOf(path), file.Path())
		}
	}
	t.Run("an annotated move is taken back", func(t *testing.T) {
		s, path := libraryWith(t, annotatedGame)
		check(t, s, path, annotatedGame, func(g *game.Game) error { return g.Undo(gameDay) })
	})
	t.Run("it holds two games", func(t *testing.T) {
		s, path := libraryWith(t, annotatedGame+annotatedGame)
		check(t, s, path, annotatedGame+annotatedGame, playNf3)
	})
	t.Run("it is someone else's", func(t *testing.T) {
		_, path := libraryWith(t, annotatedGame)
		check(t, At(t.TempDir()), path, annotatedGame, playNf3)
	})
	t.Run("it was edited meanwhile", func(t *testing.T) {
		s, path := libraryWith(t, annotatedGame)
		check(t, s, path, "edited", func(g *game.Game) error {
			return errors.Join(WriteFile(path, []byte("edited")), playNf3(g))
		})
	})
}

func TestAFileFromElsewhereChoosesNoProgram(t *testing.T) {
	s, path := libraryWith(t, strings.Replace(sampleGame(), "computer:3", "uci:/opt/engine", 1))
	for store, want := range map[*Store]string{s: "uci:/opt/engine", At(t.TempDir()): "computer"} {
		file, saved, err := store.Resume(path)
		if err != nil || saved.Black.Who != want {
			t.Fatalf("got %q, %v; want %q", saved.Black.Who, err, want)
		}
		file.Close()
	}
}

func TestTwoCopiesNeverShareAFile(t *testing.T) {
	s, path := libraryWith(t, sampleGame())
	first := resumeAndSave(t, s, path, playNf3)
	_, _, err := s.Resume(path)
	for _, err := range []error{err, s.DeleteGame(path), s.Annotate(path, nil)} {
		if !errors.Is(err, ErrBusy) {
			t.Errorf("a game being played gives %v", err)
		}
	}
	first.Close()
	if err := s.DeleteGame(path); err != nil {
		t.Error(err)
	}
	saved := savedOf(playRandomly(variants.Classical, [2]string{"5", "5"}, 2, 1, func(*game.Game) {}))
	for range 3 {
		file := s.NewGameFile()
		if err := file.Save(saved); err != nil {
			t.Fatal(err)
		}
		file.Close()
	}
	if games := must(s.Games()); len(games) != 3 {
		t.Errorf("three games begun at once left %d files", len(games))
	}
}

func TestSavingIsTriedAgain(t *testing.T) {
	s := At(t.TempDir())
	if err := WriteFile(s.GamesDir(), nil); err != nil { // a file in the folder's place stops even root
		t.Fatal(err)
	}
	file := s.NewGameFile()
	defer file.Close()
	saved := savedOf(playRandomly(variants.Chess960, [2]string{"5", "5"}, 3, 1, func(*game.Game) {}))
	if err := file.Save(saved); err == nil || file.Path() != "" {
		t.Fatalf("saving gave %v, in %q", err, file.Path())
	}
	if err := errors.Join(os.Remove(s.GamesDir()), file.Save(saved)); err != nil {
		t.Fatal(err)
	}
	if latest, _ := s.LatestUnfinished(); latest == nil || len(latest.PlayStart.Files()) != 3 {
		t.Errorf("the latest game is %+v", latest)
	}
}

func TestABadFileIsReportedAndLeft(t *testing.T) {
	sample := strings.TrimSpace(sampleGame())
	bad := map[string]string{
		strings.Replace(sample, `Format "1"`, `Format "2"`, 1):                     "a newer version",
		strings.NewReplacer(`Format "1"`, `Format "2"`, "e5", "@").Replace(sample): "a newer version",
		strings.Replace(sample, "e5", "e4", 1):                                     "at move 1...",
		strings.Replace(sample, "b,a,g", "c,a,g", 1):                               "Placements",
	}
	for n := 0; n < len(sample); n += 7 {
		bad[sample[:n]] = "is damaged"
	}
	s, path := libraryWith(t, "")
	for text, want := range bad {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		_, _, resumeErr := s.Resume(path)
		latest, problems := s.LatestUnfinished()
		for _, err := range []error{resumeErr, must(s.Games())[0].Err, errors.Join(problems...), s.Annotate(path, nil)} {
			if err == nil || !strings.Contains(err.Error(), want) || latest != nil || textOf(path) != text {
				t.Fatalf("got %v for\n%s", err, text)
			}
		}
	}
}

func TestAReviewIsKeptWithAGameThatJustEnded(t *testing.T) {
	s, path := libraryWith(t, sampleGame())
	resumeAndSave(t, s, path, func(g *game.Game) error { return g.Resign(engine.White, gameDay) })
	review := func(g *pgn.Game) error {
		g.Main.Plies[0].Comment = g.Main.Plies[0].Comment.WithCommand("eval", "0.3")
		return nil
	}
	if err := s.Annotate(path, review); err != nil || !strings.Contains(textOf(path), "[%eval 0.3]") {
		t.Errorf("got %v and\n%s", err, textOf(path))
	}
	if err := At(t.TempDir()).Annotate(path, review); !errors.Is(err, ErrNotSavedGame) {
		t.Errorf("a file outside the library gives %v", err)
	}
	if got := must(s.Games())[0].Outcome.String(); got != "Black wins by resignation" {
		t.Error(got)
	}
}
