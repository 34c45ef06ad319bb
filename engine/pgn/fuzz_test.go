package pgn

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// checkAnyText asks of any text that its good games travel, and that its bad ones are refused in plain text.
func checkAnyText(t *testing.T, text string) {
	for _, read := range readAll(t, text) {
		if read.err == nil {
			checkRoundTrip(t, read.game)
		} else if partial := read.err.Partial; partial != nil && export(t, partial) == "" {
			t.Error("the readable part cannot be written")
		} else if message := read.err.Error(); strings.ContainsFunc(message, func(r rune) bool { return r < ' ' }) {
			t.Errorf("the message %q holds a control character", message)
		}
	}
}

func FuzzReader(f *testing.F) {
	f.Add(tidyGame)
	f.Add("title\n[Variant \"mcrc\"][Placements \"b,a\"] *\n[FEN \"7k/P7/8/8/8/8/8/K7 w - -\"] 1. a8=Q+! {x} (1. Kb1 -- $3) ;y\n½-½")
	f.Add("[White \"a \"b\" \\\"]\n%x\n1.e4 {[%clk 0:01:02]} e5 (1... c5 (1... e6)) 2. Nf3 +- 1-0 {z}")
	f.Fuzz(checkAnyText)
}

// The fuzzer is slow to find words, so this shuffles the pieces of which PGN is made.
func TestShuffledPieces(t *testing.T) {
	pieces := strings.Split(`[Event "a"]|[Variant "FRC"]|[Variant "mcrc"]|[Placements "b,a"]|[Placements "b,a,g,c,d,f,e,h"]|`+
		`[FEN "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"]|[Result "1-0"]|[Result "0-0"]|[Result "+/-"]|0-1/2|+/-|⌓|[Site|[|]|"|“|\|{|}|{a}|(|)|()|;|%|$|$1|1.|2...|…|0|`+
		"e4 |e5 |Nf3 |Nf6 |O-O |0-0|-- |+|#|!?|±|N|e.p.|1-0|*|½|x|\n|\n\n| | |\x1b|\xe9|\u0301", "|")
	random := rand.New(rand.NewPCG(1, 0))
	for range 5000 {
		var text strings.Builder
		for range random.IntN(16) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkAnyText(t, text.String())
	}
}
