package engine_test

import (
	"testing"

	"github.com/backrank/backrank/engine"
)

func TestMatingMaterial(t *testing.T) {
	// Each side's pieces stand on the a-, b- and c-files: White's a3 and Black's b6 are dark.
	tests := []struct {
		white, black string
		canMate      bool
	}{
		{"10", "10", false},
		{"10", "qp8", false},
		{"P9", "10", true},
		{"R9", "10", true},
		{"Q9", "10", true},
		{"A9", "10", true},
		{"C9", "10", true},
		{"N9", "10", false},
		{"N9", "qq8", false},
		{"N9", "qr8", true},
		{"N9", "p9", true},
		{"N9", "n9", true},
		{"N9", "b9", true},
		{"N9", "a9", true},
		{"NN8", "10", true},
		{"NB8", "10", true},
		{"B9", "10", false},
		{"B1B7", "10", false},
		{"BB8", "10", true},
		{"B9", "1b8", false},
		{"B9", "b9", true},
		{"B9", "qbr7", false},
		{"B9", "p9", true},
		{"B9", "n9", true},
		{"B9", "a9", true},
		{"B9", "c9", true},
	}
	for _, test := range tests {
		p := position(t, "crc 9k/10/"+test.black+"/10/10/"+test.white+"/10/9K w - -")
		if got := p.CanMate(engine.White); got != test.canMate {
			t.Errorf("%s against %s: can mate is %t", test.white, test.black, got)
		}
	}
}

func TestMateAndStalemate(t *testing.T) {
	for text, inCheck := range map[string]bool{
		"RNBQKBNR : f3 e5 g4 Qh4":                true,
		"crc k9/10/1KA7/10/10/10/10/10 b - -":    true,
		"k7/2Q5/8/8/8/8/8/7K b - -":              false,
		"4rkr1/4p1p1/8/8/8/8/8/4K2R w H - : O-O": true,
	} {
		if p := position(t, text); p.HasMoves() || p.InCheck() != inCheck {
			t.Errorf("%s: moves %v, in check %t", text, coordinates(p.Moves()), p.InCheck())
		}
	}
}
