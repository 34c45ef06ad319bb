package tactic

import (
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
)

func TestEveryTacticShowsItsTheme(t *testing.T) {
	finds, err := ParseFinds(Shipped)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range finds {
		p, line := f.Position(), f.Solution
		loses := len(f.Contrast) == 2
		castles := slices.ContainsFunc(f.Solution, engine.Move.IsCastling)
		shown := map[Theme]func() bool{
			Mate:    func() bool { return castles && explain.IsMate(explain.After(p, f.Solution)) },
			Win:     func() bool { return castles },
			Defence: func() bool { return f.Solution[0].IsCastling() && loses },
			Trap:    func() bool { return !f.Solution[0].IsCastling() && f.Contrast[0].IsCastling() && loses },
			Prevent: func() bool {
				return slices.ContainsFunc(p.Play(engine.NullMove).Moves(), engine.Move.IsCastling) &&
					!slices.ContainsFunc(p.Play(line[0]).Moves(), engine.Move.IsCastling)
			},
		}[f.Theme]()
		if !shown || len(f.Solution)%2 == 0 || f.Margin < material.Pawn || !strings.Contains(Shipped, f.String()+"\n") {
			t.Errorf("%v", f)
		}
	}
}

func TestTacticsAreExplained(t *testing.T) {
	for line, want := range map[string]string{
		"win\t3k4/4p3/2r5/8/8/8/1r6/R2K4 b A - 0 27\tc6h6\td1a1 d8c7 c1b2\t\t300\t2,d1a1 d8c7 c1b2,\t\t\ttrue": "O-O-O+ attacks the king and the rook on b2 at once. " +
			"O-O-O+ Kc7 Kxb2 wins a rook. In O-O-O the king lands on c1, attacking the rook on b2, and the rook lands on d1 with check. " +
			"Without the right to castle, White has nothing as good.",
		"defence\t4k3/4q3/8/8/5N2/8/8/5K1R b H - 0 1\te7f6\tf1h1\tf1e2 f6f4\t300\t\t2,f6f4,\t2,f6f4,\tfalse": "Black threatens Qxf4+, which wins a knight. " +
			"O-O is much the best move. In O-O the king lands on g1, and the rook lands on f1, guarding the knight on f4. After Ke2, Qxf4 wins a knight.",
	} {
		finds, err := ParseFinds(line)
		if err != nil {
			t.Fatal(err)
		}
		if got := finds[0].Explanation(); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestABadFindIsRefusedByLine(t *testing.T) {
	if _, err := ParseFinds("# heading\nwin\t4k3/8/8/8/8/8/8/4K2R w H - 0 1\te1e3\t\t\t0\t\t\t\tfalse"); err == nil || !strings.HasPrefix(err.Error(), "line 2: ") {
		t.Errorf("got %v", err)
	}
}
