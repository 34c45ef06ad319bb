package study

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/variants"
)

func TestWalkingAGameWithVariations(t *testing.T) {
	const game = "{Hello} 1. e4 e5 {Solid [%eval 0.2,20]} ({Or} 1... c5 {sharp} (1... e6) 2. Nf3 (2. c3 d5)) {as played} 2. Nf3 *"
	opened, err := Open(t.Context(), session.NewHost(store.At(t.TempDir()), nil), route.Study{File: pgnfile.File{Text: []byte(game)}})
	if err != nil {
		t.Fatal(err)
	}
	s := opened.(*Session)
	t.Cleanup(func() { closeStudy(s) })
	for _, step := range []struct {
		lines, moves, remarks string
		ways                  int
		inVariation           bool
	}{
		{"back", "", "Hello", 1, false},
		{"forward", "1. e4", "", 3, false},
		{"line 2", "1. e4 c5", "Or sharp", 2, true},
		{"c3", "1. e4 c5 2. c3", "", 1, true},
		{"end", "1. e4 c5 2. c3 d5", "", 0, true},
		{"exd5", "1. e4 c5 2. c3 d5 3. exd5", "", 0, true},
		{"leave", "1. e4 c5", "Or sharp", 2, true},
		{"backward", "1. e4", "", 3, false},
		{"line 3", "1. e4 e6", "", 0, true},
		{"1|1...", "1. e4 e5", "Solid as played (Engine: 0.2)", 1, false},
		{"50", "1. e4 e5 2. Nf3", "", 0, false},
	} {
		for line := range strings.SplitSeq(step.lines, "|") {
			if err := session.Do(s, line).Err; err != nil {
				t.Fatalf("%s: %v", line, err)
			}
		}
		at := s.Board().At
		moves := movetree.Written(s.Game.Start, at.Moves())
		if moves != step.moves || s.Remarks() != step.remarks || len(at.Children) != step.ways || (at.Variation() != nil) != step.inVariation {
			t.Fatalf("after %s: %q, %q, %d ways", step.lines, moves, s.Remarks(), len(at.Children))
		}
	}
	if len(s.Game.Main.Plies) != 3 {
		t.Error("a move in a variation changed the main line")
	}
}

func reviewOf(t *testing.T, game string) *Session {
	t.Helper()
	to := route.Study{File: pgnfile.File{Text: []byte(game)}, Review: true}
	opened, err := Open(t.Context(), session.NewHost(store.At(t.TempDir()), nil), to)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { closeStudy(opened.(*Session)) })
	return opened.(*Session)
}

func TestAWarningIsToldHoweverTheReviewEnds(t *testing.T) {
	const warning = "The review is not kept"
	for ending, want := range map[error]string{
		nil:                   warning + ".",
		context.Canceled:      warning + ". The review was stopped. Say continue to go on.",
		errors.New("it died"): warning + "; it died; say again to use the built-in engine.",
	} {
		s := reviewOf(t, missedMate)
		s.run = &run{reviewer: s.reviewer.warn(errors.New("the review is not kept")), err: ending}
		reply := s.finish()
		if got := reply.Text + session.Warn(reply.Err).Text; got != want || s.reviewer.Warnings != nil {
			t.Errorf("got %q with %v left over, want %q", got, s.reviewer.Warnings, want)
		}
	}
}

func TestTheGameAndItsReviewerBothWarnOnArrival(t *testing.T) {
	s := reviewOf(t, `[BackrankReview "2"]`+"\n"+strings.Replace(missedMate, "{Oh no}", "(1. Qa3)", 1))
	told := s.Arrive().Text
	if !strings.Contains(told, "Qa3") || !strings.Contains(told, "newer") {
		t.Errorf("got %q", told)
	}
}

func TestANewStudyHoldsItsLines(t *testing.T) {
	start := engine.NewPosition(variants.Chess960.Default())
	line := func(moves ...string) (played []engine.Move) {
		p := start
		for _, written := range moves {
			m, err := p.ParseMove(written)
			if err != nil {
				t.Fatal(err)
			}
			played, p = append(played, m), p.Play(m)
		}
		return played
	}
	opened, err := Open(t.Context(), session.NewHost(store.At(t.TempDir()), nil), route.ToStudy(start, line("e4", "e5"), line("e4", "c5"), line("d4")))
	if err != nil {
		t.Fatal(err)
	}
	if got := session.Do(opened, "pgn").Copy; !strings.Contains(got, "1. e4 (1. d4) 1... e5 (1... c5) *") {
		t.Error(got)
	}
}
