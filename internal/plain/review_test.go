package plain

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

func TestReviewAndTryAgain(t *testing.T) {
	s, dir := store.At(t.TempDir()), t.TempDir()
	path := filepath.Join(dir, "game.pgn")
	if err := store.WriteFile(path, []byte("[FEN \"3k4/7p/8/8/8/8/1r5P/R3K3 w Q - 0 2\"]\n\n2. Kf1 *")); err != nil {
		t.Fatal(err)
	}
	said := talk(t, s, route.Study{File: pgnfile.File{Name: path}, Review: true, Learner: "Ada"},
		"dance", "next", "why", "next", "story", "lesson 9", "try", "Ke9", "h3", "hint", "O-O-O", "export "+path, "export "+filepath.Join(dir, "out.pgn"))
	wantInOrder(t, said, "White: accuracy", "blunders 1.", "say help", "Kf1 is a blunder.", "Castling was best: O-O-O+", "Refutation: 2...",
		"no later error", "1. White could first castle O-O-O on move 2", "3. The king left e1", "Lesson: Lost rights.", "one of its numbers",
		"Find a better move.", "Ke9", "Not h3", "Ada's puzzles", "the king on e1", "O-O-O+ is the engine's own choice.",
		"Back in the review.", "exists already", "Exported the review to")
	if ada, err := s.Learner("Ada"); err != nil || len(ada.Practice.Positions) != 1 || strings.Count(said, "Ada's puzzles") != 1 {
		t.Errorf("%v: %+v", err, ada.Practice)
	}
}

func TestAnErrorJoinsThePuzzlesOfThePlayerWhoMadeIt(t *testing.T) {
	const game = "[White \"Ada\"][Black \"Bo\"][FEN \"r3k3/1R5p/8/8/8/8/7P/3K4 b q - 0 2\"]\n\n2... Ra7 *"
	for tags, want := range map[string]string{`[BackrankBlack "human"]`: "Bo", "": store.DefaultLearner} {
		s := store.At(t.TempDir())
		said := talk(t, s, route.Study{File: pgnfile.File{Text: []byte(tags + game)}, Review: true}, "try", "answer")
		wantInOrder(t, said, "for "+want, want+"'s puzzles")
	}
}
