package replay

import (
	"strings"
	"testing"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/variants"
)

func gameOf(t *testing.T, pasted string, preferred *variants.Variant) *pgn.Game {
	t.Helper()
	file, err := Pasted(pasted, preferred)
	if err != nil {
		t.Fatal(err)
	}
	g, _, err := file.Game(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestCursor(t *testing.T) {
	g := gameOf(t, "{Hello} 1. e4 e5 {Solid [%eval 0.2,20]} ({Or} 1... c5 {sharp} (1... e6) 2. Nf3 (2. c3 d5)) {as played} 2. Nf3 *", nil)
	c := NewCursor(g)
	try := func(move string) func() {
		return func() {
			m, err := c.Position().ParseMove(move)
			if err != nil {
				t.Fatal(err)
			}
			c.Try(m)
		}
	}
	for i, step := range []struct {
		do             func()
		moves, remarks string
		ways           int
		inVariation    bool
	}{
		{func() { c.Show(-1) }, "", "Hello", 1, false},
		{func() { c.Follow(0) }, "1. e4", "", 3, false},
		{func() { c.Follow(1) }, "1. e4 c5", "Or sharp", 2, true},
		{try("c3"), "1. e4 c5 2. c3", "", 1, true},
		{func() { c.Show(99) }, "1. e4 c5 2. c3 d5", "", 0, true},
		{try("exd5"), "1. e4 c5 2. c3 d5 3. exd5", "", 0, true},
		{func() { c.Leave(); c.Leave() }, "1. e4 c5", "Or sharp", 2, true},
		{func() { c.Show(1) }, "1. e4", "", 3, false},
		{func() { c.Follow(2) }, "1. e4 e6", "", 0, true},
		{func() { c.GoTo("1"); c.GoTo("1...") }, "1. e4 e5", "Solid as played (Engine: 0.2)", 1, false},
		{func() { c.GoTo("50") }, "1. e4 e5 2. Nf3", "", 0, false},
	} {
		step.do()
		moves := text.Line(g.Start, c.Moves())
		if moves != step.moves || c.Remarks() != step.remarks || len(c.Choices()) != step.ways || c.InVariation() != step.inVariation {
			t.Fatalf("step %d: %q, %q, %d ways, %v", i+1, moves, c.Remarks(), len(c.Choices()), c.InVariation())
		}
	}
	if len(g.Main.Plies) != 3 {
		t.Error("a trial move changed the game")
	}
}

func TestAPastedFENFindsItsVariant(t *testing.T) {
	const wide = "rncbqkbanr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1"
	for _, c := range []struct {
		fen             string
		preferred, want *variants.Variant
	}{
		{"\ufeff k7/8/8/8/8/8/8/K7\u00a0w - -\r\n", variants.Classical, variants.Classical},
		{"7k/8/8/8/8/8/8/RK6 w A -", variants.Classical, variants.Chess960},
		{wide, nil, variants.MCRC},
		{wide, variants.CRC, variants.CRC},
	} {
		if got := gameOf(t, c.fen, c.preferred).Variant; got != c.want {
			t.Errorf("%q: got %s, want %s", c.fen, got, c.want)
		}
	}
	if _, err := Pasted("8/8/8/8/8/8/8/K7 w - -", nil); err == nil || !strings.Contains(err.Error(), "Black has no king") {
		t.Errorf("got %v", err)
	}
}

func TestAGameThatIsNotThere(t *testing.T) {
	file := File{"two.pgn", []byte("1. e4 *\n1. e5 *")}
	for number, want := range map[int]string{-1: "counted from 1", 3: "the last in two.pgn is game 2"} {
		if _, _, err := file.Game(t.Context(), number); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("game %d: %v", number, err)
		}
	}
}
