package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
)

func TestOpenAdjustments(t *testing.T) {
	tests := []struct{ why, position, want string }{
		{"bishops of two colours", "mcrc RNABQKBCNR", ""},
		{"any neighbour", "mcrc RNBQKABCNR", "B=N B=Q B=A B=C"},
		{"Black's rank is reversed", "mcrc RNBQKABCNR : e4", "B=C B=A B=Q B=N"},
		{"a bishop in the corner has one neighbour", "mcrc BRNNBKQACR", "B=R B=N B=K"},
		{"two partners of a kind", "mcrc RNBNKABCQR", "Bc=Nb Bc=Nd B=A B=C"},
		{"one partner for both", "mcrc RNBQBKACNR", "B=N Bc=Qd Be=Qd B=K"},
		{"only once", "mcrc RNBQKABCNR : B=Q e5", ""},
		{"the other player keeps theirs", "mcrc RNBQKABCNR : B=Q", "B=C B=A B=Q B=N"},
		{"a partner that came back has moved", "mcrc RNBQKABCNR : Nc3 e5 Nb1 e4", "B=Q B=A B=C"},
		{"a bishop that moved leaves the other", "mcrc RNBQKABCNR : d4 e5 Bd2 e4", "B=A B=C"},
		{"a captured partner", "mcrc k2r6/10/10/10/10/10/10/1NBQ1K4 b - - 0 9 BCD : Rxd1+ Ke2 Rd8", "B=N"},
		{"castling moves the king", "mcrc k9/10/10/10/10/10/10/3NBK3R w J - 0 9 DEF : O-Oi Ka7", "B=N"},
		{"in check, only the king's swap helps", "mcrc k4r4/10/10/10/10/10/10/3NBK4 w - - 0 9 DEF", "B=K"},
		{"the king may not swap into check", "mcrc k3r5/10/10/10/10/10/10/3NBK4 w - - 0 9 DEF", "B=N"},
		{"the bishop shields the king it swapped with", "mcrc k9/10/10/10/10/10/10/4BK3r w - - 0 9 EF", "B=K"},
		{"the bishop stops shielding it", "mcrc k9/10/10/10/10/10/10/r3BK4 w - - 0 9 EF", ""},
		{"a swap can give check", "mcrc 4k5/10/10/10/10/10/10/K2RB5 w - - 0 9 DE", "B=R+"},
	}
	for _, test := range tests {
		p := position(t, test.position)
		var got []string
		for _, m := range slices.DeleteFunc(p.Moves(), func(m engine.Move) bool { return !m.IsAdjustment() }) {
			got = append(got, p.SAN(m))
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %q, want %q", test.why, got, test.want)
		}
	}
}

func TestWhatAnAdjustmentCosts(t *testing.T) {
	for move, want := range map[string]string{
		"B=R": "RBNNBKQACR b Jia - 1 1 efgij",
		"B=N": "BRNBNKQACR b JBia - 1 1 efgij",
		"B=K": "BRNNKBQACR b ia - 1 1 efgij",
	} {
		fen := position(t, "mcrc BRNNBKQACR : "+move).FEN()
		if got := fen[strings.LastIndex(fen, "/")+1:]; got != want {
			t.Errorf("%s: got %s, want %s", move, got, want)
		}
	}
}

func TestOpenSwapsCountForRepetition(t *testing.T) {
	const start = "mcrc RNBQKABCNR"
	if position(t, start+" : Nc3 Nc6 Nb1 Nb8").Key() == position(t, start).Key() {
		t.Error("the position repeats although a swap has closed")
	}
	if position(t, start+" : Nh3 Nc6 Ni1 Nb8").Key() != position(t, start).Key() {
		t.Error("the position does not repeat although no swap has closed")
	}
}
