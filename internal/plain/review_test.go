package plain

import (
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/app/session"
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
	wantInOrder(t, said, "The review is finished.", "Reviewed by Backrank.", "White: accuracy", "blunders 1.", "say help", "Kf1 is a blunder.", "Score: -", "Castling was best: O-O-O+", "Refutation: 2...",
		"no later error", "1. White could first castle O-O-O on move 2", "3. The king left e1", "Lesson: Lost rights.", "one of its numbers",
		"Find a better move.", "Ke9", "To h3 the engine", "Ada's puzzles", "the king on e1", "O-O-O+ is the engine's own choice.",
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

// twoErrors is against the computer. Each side hangs its queen, and the review is kept in it.
const twoErrors = `[BackrankWhite "computer:1"] [BackrankBlack "human"] [BackrankReview "1"] [BackrankAnalyst "Oracle"]
[FEN "3qk3/8/8/8/8/8/8/3QK3 w - - 0 1"]
{[%review 3 0 d1d8 e8d8]} 1. Qd7+ {[%review 3 900 e8d7]} Kf8 {[%review 3 900 d7d8 f8f7]} 2. Qxd8+ {[%review 3 -900 f8f7]} *`

func TestAReviewStopsAtTheLearnersErrorsAndKeepsTheAnswerBack(t *testing.T) {
	to := route.Study{File: pgnfile.File{Text: []byte(twoErrors)}, Review: true}
	said := talk(t, store.At(t.TempDir()), to, "next")
	wantInOrder(t, said, "Kf8 is a blunder.")
	if strings.Contains(said, "Qd7+ is") || strings.Contains(said, "xd7") {
		t.Errorf("too much was said:\n%s", said)
	}
	wantInOrder(t, talk(t, store.At(t.TempDir()), to, "next", "best", "reply", "forward", "leave", "end", "try", "back", "whose", "start", "next"),
		"The best line: 1... king from e8 takes queen on d7.", "The best reply: 2. queen from d7 takes queen on d8, check; king from f8 to f7.",
		"Variation: 2... Kf7", "Kf8 is a blunder.", "The game ends here", "Black played Kf8", "every error.", "Qd7+ is a blunder.")
}

func TestAnEngineThatWasNamedAndCannotBeginIsAnError(t *testing.T) {
	to := route.Study{File: pgnfile.File{Text: []byte("1. a3 *")}, Review: true, Analyst: "uci:" + filepath.Join(t.TempDir(), "absent")}
	host := session.NewHost(store.At(t.TempDir()), rand.New(rand.NewPCG(1, 2)))
	if err := Run(t.Context(), host, to, strings.NewReader(""), io.Discard); err == nil || !strings.Contains(err.Error(), "absent") {
		t.Errorf("got %v", err)
	}
}
