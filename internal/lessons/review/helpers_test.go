package review

import (
	"fmt"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/computer"
)

var builtIn = AnalystOf(computer.Strongest)

func readGame(tb testing.TB, text string) *pgn.Game {
	tb.Helper()
	g, err := pgn.NewReader(strings.NewReader(text)).Read()
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

// gameFrom reads moves from a position, or from the variant's usual start if the FEN is empty.
func gameFrom(tb testing.TB, variant, fen, moves string) *pgn.Game {
	tb.Helper()
	tags := fmt.Sprintf("[Variant %q]\n", variant)
	if fen != "" {
		tags += fmt.Sprintf("[FEN %q]\n", fen)
	}
	return readGame(tb, tags+"\n"+moves+" *")
}

func blankReview(tb testing.TB, g *pgn.Game) *Review {
	tb.Helper()
	r, err := New(g)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func analysed(tb testing.TB, r *Review) *Review {
	tb.Helper()
	r, err := r.Analyse(tb.Context(), builtIn, nil)
	if err != nil || !r.Done() {
		tb.Fatalf("done %v: %v", r.Done(), err)
	}
	return r
}
