package study

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/review"
)

func bestMove(s *Session) string {
	a, _ := s.Analysis()
	if len(a.Lines) == 0 {
		return ""
	}
	return a.Position.SAN(a.Lines[0].Moves[0])
}

func TestTheEngineFollowsTheBoardAndItsLinesJoinTheTree(t *testing.T) {
	s := open(t, t.TempDir(), ofText("1. f3 e5 2. g4 a6 *"))
	if must(t, s, "2", "analysis"); bestMove(s) != "Qh4#" {
		t.Fatalf("the best move is %q", bestMove(s))
	}
	session.Do(s, "back")
	if bestMove(s) != "" {
		t.Errorf("%s is left over from another position", bestMove(s))
	}
	must(t, s, "forward", "go", "back", "add 2")
	if got := movetext(s); !strings.HasPrefix(got, "1. f3 e5 2. g4 a6 (2... Qh4#) (2... ") || s.at.Ply != 4 || len(s.at.Children) != 1 {
		t.Errorf("%s, at ply %d", got, s.at.Ply)
	}
}

func TestTheThreat(t *testing.T) {
	s := open(t, t.TempDir(), ofText("1. e4 e5 2. Bc4 Nc6 3. Qh5 d6 4. Qxe5+ *"))
	must(t, s, "3", "threat")
	if a, _ := s.Analysis(); !a.Threat || bestMove(s) != "Qxf7#" {
		t.Fatalf("the threat is %q", bestMove(s))
	}
	must(t, s, "add", "3")
	if _, on := s.Analysis(); on || !strings.Contains(movetext(s), "(3... -- 4. Qxf7#)") {
		t.Errorf("on is %v after %s", on, movetext(s))
	}
	if told := must(t, s, "end", "threat"); !strings.Contains(told, "Black is in check") {
		t.Error(told)
	}
}

func TestTheBuiltInEngineAnalysesIfTheChosenOneFails(t *testing.T) {
	to := ofText("1. f3 e5 2. g4 *")
	to.Analyst = "uci:" + filepath.Join(t.TempDir(), "absent")
	s := open(t, t.TempDir(), to)
	if told := must(t, s, "end", "analysis"); !strings.Contains(told, "built-in engine advises") || bestMove(s) != "Qh4#" {
		t.Errorf("%s: %q", told, bestMove(s))
	}
}

// hungQueen has its review kept in it. Its first move is a blunder.
const hungQueen = `[BackrankReview "1"] [BackrankAnalyst "Backrank"] [FEN "3qk3/8/8/8/8/8/8/3QK3 w - - 0 1"]
{[%review 3 0 d1d8 e8d8]} 1. Qd7+ {[%review 3 900 e8d7]} Kxd7 {[%review 3 -900 e1e2 d8h4]} *`

func reviewOfHungQueen(t *testing.T) *Session {
	to := ofText(hungQueen)
	to.Review = true
	return open(t, t.TempDir(), to)
}

func TestJumpingToAnErrorKeepsItsAnswerBack(t *testing.T) {
	s := reviewOfHungQueen(t)
	if must(t, s, "next error"); !s.Sealed() {
		t.Fatal("the answer is out")
	}
	if told := must(t, s, "why"); s.Sealed() || !strings.Contains(told, "Best line") {
		t.Error(told)
	}
}

func TestAReviewsLineJoinsTheStudyOnlyIfItIsKept(t *testing.T) {
	s := reviewOfHungQueen(t)
	tree := outline(s.Root())
	for _, lines := range []string{"1|best|forward|leave", "1|best|reply|start", "end|reply|back", "end|reply|forward|leave"} {
		if must(t, s, strings.Split(lines, "|")...); outline(s.Root()) != tree || s.Unsaved() || s.at.Variation() != nil {
			t.Fatalf("%s left %s", lines, outline(s.Root()))
		}
	}
	must(t, s, "1", "best", "keep", "leave", "end", "reply", "forward", "Kd3")
	if got := movetext(s); !strings.Contains(got, "(1. Qxd8+ Kxd8)") || !strings.Contains(got, "(1... Kxd7 2. Ke2 Qh4 3. Kd3) *") {
		t.Error(got)
	}
}

func TestAReviewFollowsTheMainLine(t *testing.T) {
	s := reviewOfHungQueen(t)
	must(t, s, "correct 1... Qxd7")
	if r := s.Review(); !r.Searched() || r.Moves[0].Verdict != review.Blunder || r.Moves[1].Played != s.Game.Main.Plies[1].Move {
		t.Fatalf("%+v", r.Moves)
	}
	if told := must(t, s, "1", "delete"); s.Review() != nil || !strings.Contains(told, "review is closed") {
		t.Error(told)
	}
}

func TestContinueTakesUpAGameThatCanGoOn(t *testing.T) {
	const players = `[BackrankWhite "human"] [BackrankBlack "computer:1"] `
	for game, goesOn := range map[string]bool{
		players + `[BackrankReason "resignation"] 1. a3 1-0`: true, players + "1. a3 *": true,
		players + `[BackrankReason "resignation"] 1. a3 0-1`: false, "1. a3 *": false,
	} {
		dir := t.TempDir()
		path := put(t, store.At(dir).GamesDir(), game)
		reply := session.Do(open(t, dir, ofFile(path, 0)), "continue")
		if goesOn && reply.Go != (route.Resume{File: path, PlayOn: true}) || !goesOn && !strings.Contains(session.Warn(reply.Err).Text, "say play") {
			t.Errorf("%s: %+v", game, reply)
		}
	}
}

func TestADraftThatCannotBeReviewedStillOpens(t *testing.T) {
	dir, to := t.TempDir(), ofText(hungQueen)
	s := open(t, dir, to)
	must(t, s, "1", "delete")
	closeStudy(s)
	to.Review = true
	if told := open(t, dir, to).Arrive().Text; !strings.Contains(told, "no moves to review") || !strings.Contains(told, "is back") {
		t.Error(told)
	}
}
