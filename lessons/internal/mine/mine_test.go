package main

import (
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/lessons/internal/tactic"
	"github.com/backrank/backrank/variants"
)

func TestTheJudgeWantsCastlingToDecide(t *testing.T) {
	a := newAnalyst(open(computer.Strongest), 5).afresh()
	for _, test := range []struct {
		before, last string
		want         tactic.Theme
	}{
		{"2rkr3/2p1p2p/8/8/8/8/8/R2K4 b A - 0 1", "h6", tactic.Mate},
		{"3k4/7p/8/8/8/8/1r5P/R2K4 b A - 0 1", "h6", tactic.Win},
		{"3k4/7p/8/8/8/8/r6P/R2K4 b A - 0 1", "h6", ""},         // the rook simply hangs
		{"r3k3/1p2q3/8/8/5N2/8/PPP5/5K1R b H - 0 1", "Qf6", ""}, // White is lost whatever happens
		{"r3k3/pp4pp/8/8/8/8/PP4PP/R3K3 b Aa - 0 1", "h6", ""},
	} {
		p, err := engine.ParseFEN(variants.Chess960, test.before)
		if err != nil {
			t.Fatal(err)
		}
		last, err := p.ParseMove(test.last)
		if err != nil {
			t.Fatal(err)
		}
		m := moment{p, last}
		if find, ok := (judge{a, a, pawn}).hear(m); ok != (test.want != "") || ok && (find.Theme != test.want || !promising(find.Position(), false, true)) {
			t.Errorf("%s: got %v (%v), want %q", test.before, find, ok, test.want)
		}
	}
}

func TestRecheckDropsAWrongSolution(t *testing.T) {
	const position = "win\t3k4/7p/8/8/8/8/1r5P/R2K4 b A - 0 1\th7h6\t"
	var out strings.Builder
	in := strings.NewReader(position + "d1a1\t\t150\t\t\t\tfalse\n" + position + "d1c1\t\t150\t\t\t\tfalse\n")
	if err := recheck(newAnalyst(open(computer.Strongest), 5), pawn, in, &out); err != nil || strings.Count(out.String(), "\n") != 2 || !strings.Contains(out.String(), position+"d1a1\t\t150\t2,d1a1 ") {
		t.Errorf("got %q, %v", out.String(), err)
	}
}
