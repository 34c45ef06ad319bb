package cli

import (
	"strings"
	"testing"
)

func wantAll(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("no %q in:\n%s", phrase, text)
		}
	}
}

const crossedByRook = "1k1r4/8/8/8/8/8/8/RK4R1 w GA - 0 1"

func TestShowJSON(t *testing.T) {
	wantAll(t, mustRun(t, "show", "--json", "--fen", crossedByRook),
		`{"variant":"chess960","fen":"`+crossedByRook+`","xfen":"1k1r4/8/8/8/8/8/8/RK4R1 w KQ - 0 1",`+
			`"turn":"white","check":false,"outcome":null,"claims":[],"moves":[`,
		`{"uci":"b1a1","san":"O-O-O"}`, `{"uci":"b1c1","san":"Kc1"}`,
		`"castling":[{"side":"low","san":"O-O-O","legal":true,"king":{"from":"b1","to":"c1"},"rook":{"from":"a1","to":"d1"},"faults":[]},`,
		`"faults":[{"rule":"attacked","square":"d1","text":"The king would cross d1, which the rook on d8 attacks."}]}]}`)

	wantAll(t, mustRun(t, "show", "--json", "--moves", "f3 e5 g4 Qh4"),
		`"check":true,"outcome":{"result":"0-1","reason":"checkmate"},"claims":[],"moves":[]`)
	wantAll(t, mustRun(t, "show", "--json", "--variant", "shuffle", "--number", "0"),
		`"king":null,"rook":null,"faults":[{"rule":"no-right","square":null,`)
}

func TestMovesAsPeoplePasteThem(t *testing.T) {
	want := mustRun(t, "show", "--moves", "e4 Nf6 e5 d5 exd6 e6 Nf3 Be7 Be2 O-O O-O")
	for _, moves := range []string{
		"1. e4 Nf6 2. e5 d5 3. exd6 e.p. e6 4. Nf3 Be7 5. Be2 0-0 6. 0-0 *",
		"1.e4 1...Nf6 2.e5 2... d5 3 ed6 3 ... e6\n4.♘f3 ♝e7\u00a05.Be2!? oo 6.00 1-0",
		"e2e4, g8f6, e4-e5, D5, exd6ep, e6, Ng1-f3, be7, BE2, e8g8, e1h1",
	} {
		if got := mustRun(t, "show", "--moves", moves); got != want {
			t.Errorf("%q gives\n%s", moves, got)
		}
	}
}

func TestDefaultPositions(t *testing.T) {
	for variant, rank := range map[string]string{"chess960": "RNBQKBNR", "dfrc": "RNBQKBNR", "mcrc": "RNABQKBCNR", "crc": "ABCNBNRKRQ"} {
		wantAll(t, mustRun(t, "show", "--variant", variant), "/"+rank+" w ")
	}
}

func TestCastleDrawsAndExplains(t *testing.T) {
	wantAll(t, mustRun(t, "castle", "--fen", crossedByRook),
		"White, O-O-O: legal", "White, O-O: not now", "1     R [K] . !.! .  . [R] .", "king     >  >  >  >  > (K)",
		"NO   The king would cross d1", "castle when d1 is safe")
	wantAll(t, mustRun(t, "castle", "--moves", "Nf3 Nf6 Rg1 Ng8"), "O-O: not possible", "The rook left h1 on move 2.")
}

func TestPerftEndsWithTheCount(t *testing.T) {
	if got := mustRun(t, "perft", "3"); got != "8902\n" {
		t.Errorf("got %q", got)
	}
	if got := mustRun(t, "perft", "2", "--divide"); !strings.Contains(got, "e2e4: 20\n") || !strings.HasSuffix(got, "\n400\n") {
		t.Errorf("got %q", got)
	}
}
