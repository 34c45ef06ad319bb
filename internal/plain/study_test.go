package plain

import (
	"path/filepath"
	"testing"

	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

func TestTheStudyBoardSaysWhatTheScreenShows(t *testing.T) {
	s := store.At(t.TempDir())
	wantInOrder(t, talk(t, s, route.Study{}, "setup e,a,h,c,f,d,b,g", "back", "board", "e4 e5 Bc4 Nc6 Qh6 d6", "Qh5", "threat", "arrow h5f7 red", "tag white Ada", "tags"),
		"Study of Chess960 #518", "Play&Start: king e, rook a", "Placement 7 of 8: White puts a knight on the b-file.", "R  N  B  Q  K  B  .  R",
		"At White's move 3, Qh6 is illegal", "Not yet played: Qh6 d6.", "3. Qh5",
		"If Black passed, White would play: queen from h5 takes pawn on f7, checkmate.", "Engine's line 1, #1 for White: 4. queen from h5",
		"Drawn: red arrow from h5 to f7.", "White: Ada", "Result: *", "kept as a draft")
}

func TestAReviewSaysItsWholeLines(t *testing.T) {
	const game = `[BackrankReview "1"] [BackrankAnalyst "Oracle"]
{[%review 3 20 e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6]} 1. g4 {[%review 3 200 d7d5]} *`
	wantInOrder(t, talk(t, store.At(t.TempDir()), route.Study{File: pgnfile.File{Text: []byte(game)}, Review: true}, "next", "why"),
		"Reviewed by Oracle.", "Score: +0.20.", "Score: -2.00.", "4. bishop from b5 to a4; knight from g8 to f6.")
}

func TestContinueInAGameThatTheComputerResigned(t *testing.T) {
	s := store.At(t.TempDir())
	path := filepath.Join(s.GamesDir(), "a.pgn")
	if err := store.WriteFile(path, []byte(`[BackrankWhite "human"] [BackrankBlack "computer:1"] [BackrankReason "resignation"] 1. a3 a6 1-0`)); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, talk(t, s, route.Study{File: pgnfile.File{Name: path}}, "continue"), "by resignation", "White to play move 2")
}
