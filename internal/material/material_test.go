package material

import (
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

func position(t *testing.T, fen, moves string) (start engine.Position, line []engine.Move) {
	t.Helper()
	start, err := engine.ParseFEN(variants.Chess960, fen)
	if err != nil {
		t.Fatal(err)
	}
	p := start
	for text := range strings.FieldsSeq(moves) {
		m, err := p.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		p, line = p.Play(m), append(line, m)
	}
	return start, line
}

func TestExchange(t *testing.T) {
	for name, c := range map[string]struct {
		fen, move string
		want      int
	}{
		"undefended":          {"4k3/8/8/3n4/8/8/8/3RK3 w - -", "Rxd5", 300},
		"defended":            {"4k3/8/4p3/3n4/8/8/8/3RK3 w - -", "Rxd5", -200},
		"pinned defender":     {"4k3/8/4p3/3n4/8/8/4R3/3RK3 w - -", "Rxd5", 300},
		"taken en passant":    {"4k3/8/8/8/3p4/8/4P3/4K3 w - -", "e4", -100},
		"capture and promote": {"1n2k3/P7/8/8/8/8/8/4K3 w - -", "axb8=Q", 1100},
	} {
		if p, line := position(t, c.fen, c.move); Exchange(p, line[0]) != c.want {
			t.Errorf("%s: got %d, want %d", name, Exchange(p, line[0]), c.want)
		}
	}
}

func TestATradeIsWordedFromEitherSide(t *testing.T) {
	p, line := position(t, "4k3/8/4p3/3n4/8/8/8/3RK3 w - -", "Rxd5 exd5")
	if trade := TradeIn(p, line); trade.Gain != -200 || trade.Won() != "a knight for a rook" || trade.Lost() != "a rook for a knight" {
		t.Errorf("%+v: %q, %q", trade, trade.Won(), trade.Lost())
	}
	if settled := Settled(p, line[:1]); len(settled) != 0 {
		t.Errorf("a capture that awaits its answer counts as settled: %v", settled)
	}
}
