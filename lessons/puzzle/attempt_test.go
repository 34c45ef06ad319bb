package puzzle

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// answers lists what a learner who knows a puzzle would type.
func answers(p Puzzle) []string {
	switch p.Kind {
	case Landing:
		return []string{p.Castling.King.To.String(), "R" + p.Castling.Rook.To.String()}
	case Legal:
		return []string{string(append(p.Rules(), "Yes")[0])}
	}
	var moves []string
	for i, m := range p.Solution {
		if p.Kind == prepare || i%2 == 0 {
			moves = append(moves, m.String())
		}
	}
	return moves
}

func samples() []Puzzle {
	return slices.Concat(deal(variants.Chess960, Mixed, 24), deal(variants.Chess480, Mixed, 15), deal(variants.MCRC, Mixed, 9), Tactics())
}

func TestEveryPuzzleCanBeSolvedOrGivenUp(t *testing.T) {
	for _, p := range samples() {
		a := NewAttempt(p)
		for _, answer := range answers(p) {
			if _, early := a.TakeResult(noon); early {
				t.Fatalf("%s has a result before %s", p.ID(), answer)
			}
			if err := a.read(answer); err != nil || a.feedback.Tone != quiz.Right {
				t.Fatalf("%s %s, %s: %v, %q", p.ID(), p.Position.FEN(), answer, err, a.feedback.Text)
			}
		}
		if result, ok := a.TakeResult(noon); !ok || !result.Right || !a.done || a.feedback.Text != p.Explanation {
			t.Errorf("%s: solved, but %+v", p.ID(), a.feedback)
		}

		helped := NewAttempt(p)
		for i := range 3 {
			if helped.Hint(); helped.feedback.Text == "" || helped.done != (i == 2) {
				t.Errorf("%s: hint %d is %q", p.ID(), i+1, helped.feedback.Text)
			}
		}
		if result, _ := helped.TakeResult(noon); result.Right || helped.position != a.position {
			t.Errorf("%s: giving up counts as right, or ends elsewhere", p.ID())
		}
	}
}

func TestEveryWrongAnswerIsDrawnAndCountsOnce(t *testing.T) {
	for i, p := range samples() {
		if p.Kind == Tactic && i%8 > 0 {
			continue // a reply may take a search
		}
		var tries []string
		for i := range len(judge.RulesOf(p.Position.Variant())) + 1 {
			tries = append(tries, map[Kind]string{Landing: engine.SquareAt(i, p.Position.Turn().HomeRank()).String(), Legal: fmt.Sprint(i + 1)}[p.Kind])
		}
		if len(p.Solution) > 0 {
			tries = words.Names(p.Position.Moves())
		}
		for _, try := range tries {
			a := NewAttempt(p)
			if err := a.read(try); err != nil {
				t.Fatalf("%s, %s: %v", p.ID(), try, err)
			} else if a.feedback.Tone == quiz.Right {
				continue
			}
			r := a.feedback
			if !strings.HasSuffix(r.Text, ".") || strings.Contains(r.Text, "  ") || len(r.Good)+len(r.Bad)+len(r.Moves) == 0 {
				t.Errorf("%s, %s: %+v", p.ID(), try, r)
			}
			result, first := a.TakeResult(noon)
			if _, second := a.TakeResult(noon); result.Right || !first || second {
				t.Errorf("%s, %s: the miss does not count just once", p.ID(), try)
			}
		}
	}
}

func TestWrongMovesGetTheirOwnReply(t *testing.T) {
	p, err := engine.ParseFEN(variants.Chess960, "k7/8/8/8/8/8/P3P1P1/RQ2KB1R w HA - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	way, _ := newPlanner(p, variants.High).quietWay(p, 3)
	prepare := Puzzle{Kind: prepare, Position: p, Castling: p.Castling(engine.White, variants.High), Solution: way}
	own, err := fromGame(practice.Position{Variant: "chess960", FEN: p.FEN(), Good: []string{"g2g3", "e2e3"}, Played: "a2a3"})
	if err != nil {
		t.Fatal(err)
	}
	poisoned, err := fromGame(practice.Position{Variant: "chess960", FEN: "3r2k1/5ppp/8/8/2Q5/8/5PPP/4R1K1 w - - 0 1", Good: []string{"c4c7"}, Played: "h2h3"})
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		puzzle     Puzzle
		move, want string
	}{
		{prepare, "Kd1", "moves the king, which ends the right"},
		{prepare, "Rg1", "moves the rook"},
		{prepare, "Qe4", "gives check"},
		{prepare, "a3", "3 moves are not enough. The way is blocked on f1, and the bishop on f1 has no way out yet."},
		{own, "a3", "what you played"},
		{own, "Qb7", "After Qb7+, Black takes the queen with Kxb7."},
		{poisoned, "Qd4", "not one of the best"},
		{own, "e3", "The best move is g3."},
	} {
		a := NewAttempt(test.puzzle)
		if err := a.read(test.move); err != nil || !strings.Contains(a.feedback.Text, test.want) {
			t.Errorf("%s: got %q (%v), want %q", test.move, a.feedback.Text, err, test.want)
		}
	}
}

func TestTextThatIsNoAnswerDoesNotCount(t *testing.T) {
	for _, p := range deal(variants.Chess960, Mixed, 4) {
		for _, text := range []string{"", "j1", "0", "99", "no", "k", "g1 f1 e1", "\x1b[2J"} {
			if a := NewAttempt(p); a.read(text) == nil || a.flawed {
				t.Errorf("%s took %q as an answer", p.Kind, text)
			}
		}
	}
}
