package engine_test

import (
	"strings"
	"testing"
)

const (
	pawnOrBishop   = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - -"
	aboutToPromote = "r6k/1P6/8/8/8/8/8/4K3 w - -"
	bothCastlings  = "4k3/8/8/8/8/8/8/R3K2R w HA -"
	wideCastlings  = "mcrc 5k4/10/10/10/10/10/10/R4K3R w JA -"
)

func TestEverySpellingOfAMove(t *testing.T) {
	tests := []struct{ position, san, spellings string }{
		{"RNBQKBNR", "e4", "E4|e2e4|E2E4|e2-e4|Pe4|pe2e4|♙e4|e4!?| e4\r\n|\ufeffe4|e2\u2009e4"},
		{"RNBQKBNR", "b4", "b2b4|B2B4|B4"},
		{"RNBQKBNR", "Nf3", "nf3|NF3|Ngf3|N1f3|Ng1f3|Ng1-f3|Ng1–f3|g1f3|♘f3|♞\ufe0ef3|Nf3+|Nf3??|N f3"},
		{"RNBQKBNR : e4 d5", "exd5", "ed5|EXD5|e:d5|e×d5|e4xd5|e4d5|xd5|Pxd5|P4xd5"},
		{"RNBQKBNR : e4 a6 e5 d5", "exd6", "ed6|exd6 e.p.|exd6ep|exd6+ e.p|e5d6"},
		{"RNBQKBNR : e4 e5", "Bc4", "bc4|BC4|bf1c4"},
		{pawnOrBishop, "bxc3", "b2c3|b2xc3|Pxc3"},
		{pawnOrBishop, "Bxc3", "Bc3|d2c3|Bdc3|B2c3"},
		{"4k3/8/8/5B2/8/8/8/1N2KB2 w - -", "B1d3", "b1d3|f1d3"},
		{"7k/8/8/8/8/Q7/8/Q1Q1K3 b - - : Kg8", "Qa1b2", "qa1b2|a1b2|Qa1-b2"},
		{"4k3/8/8/b7/8/2N3N1/8/4K3 w - -", "Ne4", "Nge4"},
		{aboutToPromote, "b8=Q+", "b8Q|b8q|b8(Q)|b8/Q|b7b8q|B7B8Q|b8=♕"},
		{aboutToPromote, "bxa8=B", "ba8b|b7a8b|bxa8B"},
		{"crc k9/9P/10/10/10/10/10/4K5 w - -", "j8=C+", "j8c|j7j8c"},
		{"crc k9/9P/10/10/10/10/10/4K5 w - -", "j8=A", "j8a"},
		{"mcrc RNABQKBCNR", "Ab3", "ab3|c1b3"},
		{"mcrc RNABQKBCNR", "Ci3", "ci3|h1i3"},
		{"crc k9/10/10/10/1p8/P9/2A7/4K5 w - -", "axb4", "a3b4"},
		{"crc k9/10/10/10/1p8/P9/2A7/4K5 w - -", "Axb4", "Ab4"},

		{bothCastlings, "O-O", "0-0|o-o|oo|OO|00|O–O|О-О|O-O+|e1h1|Kxh1|Kh1|e1g1|Kg1"},
		{bothCastlings, "O-O-O", "0-0-0|o-o-o|ooo|e1a1|e1c1|Kc1"},
		{"4k3/8/8/8/8/8/8/RK6 w A -", "O-O-O", "b1a1|Ka1"},
		{"4k3/8/8/8/8/8/8/RK6 w A -", "Kc1", "b1c1"},
		{"4k3/8/8/8/8/8/8/6KR w H -", "O-O", "g1h1|Kg1"},
		{"4k3/8/8/8/8/8/8/5KR1 w G -", "O-O", "f1g1|Kg1"},
		{"chess480 7k/8/8/8/8/8/8/1K4R1 w G -", "O-O", "b1g1|b1d1"},
		{wideCastlings, "O-Ob", "0-0b|oob|O-OB|O-O-O|f1a1|f1b1"},
		{wideCastlings, "O-Oi", "o-oi|f1j1|Ki1"},
		{"mcrc 5k4/10/10/10/10/10/10/R4K3R w A -", "O-Ob", "O-O"},

		{"mcrc RNBQKABCNR", "B=Q", "b=q|BQ|Bc=Qd|B=Qd|Bc=Q|c1d1|Bc1d1"},
		{"mcrc RNBQKABCNR", "B=C", "b=c|g1h1"},
		{"mcrc RNBNKABCQR", "Bc=Nb", "bc=nb|B=Nb|c1b1"},
	}
	for _, test := range tests {
		p := position(t, test.position)
		for spelling := range strings.SplitSeq(test.san+"|"+test.spellings, "|") {
			if m, err := p.ParseMove(spelling); err != nil {
				t.Errorf("%s: %v", test.position, err)
			} else if got := p.SAN(m); got != test.san {
				t.Errorf("%s: %q reads as %s, want %s", test.position, spelling, got, test.san)
			}
		}
	}
}
