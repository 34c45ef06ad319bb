package lessons_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/variants"
)

func ExampleExplain() {
	p, err := engine.ParseFEN(variants.Chess960, "1k1r4/8/8/8/8/8/8/RK4R1 w GA - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	guide := lessons.Explain(p, nil, engine.White, variants.High)
	for _, check := range guide.Checks {
		if check.State == lessons.Broken {
			fmt.Println(check.Text)
		}
	}
	fmt.Println(guide.Verdict)
	// Output:
	// The king would cross d1, which the rook on d8 attacks.
	// Only for now: castle when d1 is safe.
}

func explainWhite(t *testing.T, v *variants.Variant, fen, line string, side variants.Side) lessons.Guide {
	t.Helper()
	start, err := engine.ParseFEN(v, fen)
	if err != nil {
		t.Fatal(err)
	}
	var moves []engine.Move
	for p := start; len(moves) < len(strings.Fields(line)); p = p.Play(moves[len(moves)-1]) {
		m, err := p.ParseMove(strings.Fields(line)[len(moves)])
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, m)
	}
	return lessons.Explain(start, moves, engine.White, side)
}

func TestTheGuideSaysWhyARightIsGone(t *testing.T) {
	const open = "k5r1/8/8/8/8/8/8/1R2K1R1 w GB - 0 7"
	const wide = "4k5/10/10/10/10/10/10/2R1KB2R1 w IC - 0 3 EF"
	for _, c := range []struct {
		variant          *variants.Variant
		fen, moves, want string
	}{
		{variants.Chess960, open, "Rg2 Ka7 Rg1", "The rook left g1 on move 7."},
		{variants.Chess960, open, "Rb2 Ka7 Ke2", "The king left e1 on move 8."},
		{variants.Chess960, open, "Rb2 Rxg1", "The rook on g1 was captured on move 7."},
		{variants.Chess960, open, "O-O-O", "White castled O-O-O on move 7."},
		{variants.MCRC, wide, "B=K", "The king on e1 swapped with a bishop on move 3."},
		{variants.Chess960, "k7/8/8/8/8/8/8/4K2R w - - 0 1", "", "The position was set up without White's right to O-O."},
		{variants.Shuffle, "rknbbqnr/pppppppp/8/8/8/8/PPPPPPPP/RKNBBQNR w - - 0 1", "",
			"In Shuffle only a king that starts on the e-file castles, and this one began on b1."},
		{variants.Shuffle, "rnbbkqrn/pppppppp/8/8/8/8/PPPPPPPP/RNBBKQRN w Aa - 0 1", "",
			"In Shuffle only a rook that starts in a corner castles, and none began on h1."},
	} {
		g := explainWhite(t, c.variant, c.fen, c.moves, variants.High)
		if len(g.Checks) != 1 || g.Checks[0].Text != c.want || !g.ForGood {
			t.Errorf("%s %s: got %+v, want %q", c.fen, c.moves, g.Checks, c.want)
		}
	}
}

func TestTheGuideTellsNowFromForGood(t *testing.T) {
	for _, c := range []struct {
		variant   *variants.Variant
		fen, want string
	}{
		{variants.Chess960, "7k/8/8/8/8/8/8/R3K3 w A - 0 1", "White can castle now."},
		{variants.Chess960, "7k/8/8/8/8/8/8/R3K3 b A - 0 1", "White could castle, were it White's move."},
		{variants.Chess960, "7k/8/8/8/8/8/8/RNB1K3 w A - 0 1", "Only for now: castle when b1 and c1 are clear."},
		{variants.Chess960, "7k/8/8/8/8/8/8/rRK5 w B - 0 1", "Only for now: castle when c1 is safe."},
		{variants.Chess960, "2r4k/8/8/8/8/8/8/R1K5 w A - 0 1", "Only for now: castle when the check is over. A king move would lose the right."},
		{variants.Chess960, "7k/8/8/8/8/8/8/RKR5 w CA - 0 1", "Only for now: castle when c1 is clear. Moving the c1 rook gives up O-O."},
		{variants.Chess480, "7k/8/8/8/8/8/8/RK6 w A - 0 1", "This is for good: the king cannot make room without moving, and moving loses the right."},
	} {
		if g := explainWhite(t, c.variant, c.fen, "", variants.Low); g.Verdict != c.want || g.ForGood != strings.Contains(c.want, "for good") {
			t.Errorf("%s: got %q, for good %v", c.fen, g.Verdict, g.ForGood)
		}
	}
}

func TestTheGuideNamesEachShape(t *testing.T) {
	for rank, want := range map[string]string{
		"R1K5 w A": "king stays", "3R1K2 w D": "rook stays", "2RK4 w C": "swap", "RK6 w A": "away from its rook",
		"R2K4 w A": "one square",
	} {
		if g := explainWhite(t, variants.Chess960, "7k/8/8/8/8/8/8/"+rank, "", variants.Low); !strings.Contains(g.Shape, want) {
			t.Errorf("%s: got %q, want %q", rank, g.Shape, want)
		}
	}
}

func TestALandingIsNotCalledSafeWhileItIsTaken(t *testing.T) {
	g := explainWhite(t, variants.Chess960, "2r4k/8/8/8/8/8/8/R2NK3 w A - 0 1", "", variants.Low)
	if last := g.Checks[len(g.Checks)-1]; last.Rule != engine.EndsInCheck || last.State != lessons.Undecided {
		t.Errorf("got %+v", last)
	}
}

func TestEachVariantHasItsOwnLandingRule(t *testing.T) {
	for v, want := range map[*variants.Variant]string{
		variants.Chess960: "c8 and d8, as in ordinary chess", variants.Shuffle: "From e and the corner",
		variants.Chess480: "square crossed.", variants.Chess480Lewis: "they swap", variants.MCRC: "b8 and c8 on this board",
	} {
		if got := lessons.LandingRule(v, engine.Black, variants.Low); !strings.Contains(got, want) {
			t.Errorf("%s: %q", v, got)
		}
	}
}
