package pgnfile

import (
	"strings"
	"testing"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/variants"
)

func gameOf(t *testing.T, pasted string, preferred *variants.Variant) *pgn.Game {
	t.Helper()
	file, err := Pasted(pasted, preferred)
	if err != nil {
		t.Fatal(err)
	}
	x, err := Options{}.Index(file)
	if err != nil {
		t.Fatal(err)
	}
	g, _, err := x.Game(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAPastedFENFindsItsVariant(t *testing.T) {
	const wide = "rncbqkbanr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1"
	for _, c := range []struct {
		fen             string
		preferred, want *variants.Variant
	}{
		{"\ufeff k7/8/8/8/8/8/8/K7\u00a0w - -\r\n", variants.Classical, variants.Classical},
		{"7k/8/8/8/8/8/8/RK6 w A -", variants.Classical, variants.Chess960},
		{"FEN: " + wide, nil, variants.MCRC},
		{"https://lichess.org/analysis/k7/8/8/8/8/8/8/K7_w_-_-_0_1", nil, variants.Chess960},
		{`"` + saved(t, "my game.pgn", []byte(petrov)) + `"`, nil, variants.Classical},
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
