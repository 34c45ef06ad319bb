package study

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/review"
)

// missedMate is quick to review, since the search of a short mate ends early.
const missedMate = `[BackrankFormat "1"]
[BackrankWhite "human"]
[BackrankBlack "computer:3"]
[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"]
[Result "1/2-1/2"]

1. Qf7 {Oh no} 1/2-1/2
`

func put(t *testing.T, dir, text string) string {
	t.Helper()
	path := filepath.Join(dir, "game.pgn")
	if err := store.WriteFile(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func opened(t *testing.T, s *store.Store, to route.Study) Reviewer {
	t.Helper()
	index, err := pgnfile.Options{}.Index(to.File)
	if err != nil {
		t.Fatal(err)
	}
	g, _, err := index.Game(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	chosen, _ := s.LoadSettings()
	reviewer, err := NewReviewer(s, chosen, g, to)
	if err != nil {
		t.Fatal(err)
	}
	return reviewer
}

func reviewed(t *testing.T, s *store.Store, to route.Study) Reviewer {
	t.Helper()
	reviewer, err := opened(t, s, to).Analyse(t.Context(), nil)
	if err != nil || reviewer.Review.Moves[0].Verdict != review.Blunder {
		t.Fatalf("%v: %+v", err, reviewer.Review.Moves)
	}
	return reviewer
}

func TestASavedGameKeepsItsReview(t *testing.T) {
	s := store.At(t.TempDir())
	to := route.Study{File: pgnfile.File{Name: put(t, s.GamesDir(), missedMate)}}
	reviewed(t, s, to)
	again := opened(t, s, to)
	if !again.Review.Searched() || again.Game.Main.Plies[0].Comment.Prose() != "Oh no" || again.Game.Result != "1/2-1/2" {
		t.Error(contents(t, to.File.Name))
	}
	if !slices.Equal(again.Learners(), []engine.Color{engine.White}) {
		t.Errorf("learners: %v", again.Learners())
	}
	if to.Analyst = "uci:other"; opened(t, s, to).Review.Judged() != 0 {
		t.Error("an engine that was asked for by name did not start afresh")
	}
}

func TestOtherFilesAndNewerReviewsAreOnlyRead(t *testing.T) {
	s := store.At(t.TempDir())
	newer := `[BackrankReview "2"]` + "\n" + missedMate
	for text, dir := range map[string]string{missedMate: t.TempDir(), newer: s.GamesDir(), missedMate + "\n1. e4 *": s.GamesDir()} {
		path := put(t, dir, text)
		reviewer := reviewed(t, s, route.Study{File: pgnfile.File{Name: path}})
		if contents(t, path) != text || errors.Is(errors.Join(reviewer.Warnings...), review.ErrNewer) != (text == newer) {
			t.Errorf("%v:\n%s", reviewer.Warnings, contents(t, path))
		}
	}
}

func TestTheBuiltInEngineStandsInForTheOneInTheSettings(t *testing.T) {
	s, chosen := store.At(t.TempDir()), settings.Default()
	chosen.Analyst = "uci:" + filepath.Join(t.TempDir(), "absent")
	if err := s.ChangeSettings(func(stored *settings.Settings) { *stored = chosen }); err != nil {
		t.Fatal(err)
	}
	to := route.Study{File: pgnfile.File{Name: put(t, t.TempDir(), missedMate)}}
	if reviewer := reviewed(t, s, to); len(reviewer.Warnings) != 1 || !strings.Contains(reviewer.Warnings[0].Error(), "built-in") {
		t.Errorf("%v", reviewer.Warnings)
	}
	to.Analyst = chosen.Analyst
	if _, err := opened(t, s, to).Analyse(t.Context(), nil); err == nil {
		t.Error("it stood in for one that was asked for by name")
	}
}

func TestExportReplacesNoFile(t *testing.T) {
	path := put(t, t.TempDir(), missedMate)
	reviewer := reviewed(t, store.At(t.TempDir()), route.Study{File: pgnfile.File{Name: path}})
	if _, err := reviewer.Export(path); err == nil || contents(t, path) != missedMate {
		t.Errorf("%v:\n%s", err, contents(t, path))
	}
	if _, err := reviewer.Export(path + "2"); err != nil || !strings.Contains(contents(t, path+"2"), "[%eval 0.00]") {
		t.Error(err)
	}
}
