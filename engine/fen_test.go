package engine_test

import (
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

const (
	twoRooks   = "r3k2r/8/8/8/8/8/8/R3K2R"
	adjustable = "rncbakqbnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKABCNR"
)

func TestFENsAsTheyAreWritten(t *testing.T) {
	tests := []struct{ why, text, fen, xfen string }{
		{"X-FEN", twoRooks + " w KQkq - 3 9", "w HAha - 3 9", "w KQkq - 3 9"},
		{"a mix in any order", twoRooks + " b aKhA -", "b HAha - 0 1", "b KQkq - 0 1"},
		{"a right named twice", twoRooks + " w KH", "w H - 0 1", "w K - 0 1"},
		{"move 0", twoRooks + " w - - 0 0", "w - - 0 1", "w - - 0 1"},
		{"pasted", "\ufeff \"" + twoRooks + "/\tW\u00a0 Kq – 0 1\"\r\n", "w Ha - 0 1", "w Kq - 0 1"},
		{"EPD", twoRooks + ` w Kq - bm O-O; id "a; b";`, "w Ha - 0 1", ""},
		{"EPD without its last semicolon", twoRooks + " w Kq - bm O-O", "w Ha - 0 1", ""},
		{"EPD's counters", twoRooks + " b - - fmvn 12; hmvc 3;", "b - - 3 12", ""},
		{"a perft suite", twoRooks + " w - - 4 7 ;D1 20", "w - - 4 7", ""},
		{"tags", `[SetUp "1"] [FEN "` + twoRooks + ` b K - 1 2"]`, "b H - 1 2", ""},
		{"a label", "FEN: " + twoRooks + " b K - 1 2", "b H - 1 2", ""},
		{"Lichess", "https://lichess.org/analysis/chess960/" + twoRooks + "_b_Kq_-_1_2?color=black#3", "b Ha - 1 2", ""},
		{"Lichess's editor", "lichess.org/editor/" + twoRooks + "%20b%20Kq%20-%201%202", "b Ha - 1 2", ""},
		{"a query", "https://example.org/analysis?tab=1&fen=" + strings.ReplaceAll(twoRooks, "/", "%2F") + "+b+Kq+-+1+2&flip=true", "b Ha - 1 2", ""},
		{"K is the outer rook", "k7/8/8/8/8/8/8/1K2R1R1 w K -", "w G - 0 1", "w K - 0 1"},
		{"an inner rook has a letter", "k7/8/8/8/8/8/8/1K2R1R1 w E -", "w E - 0 1", "w E - 0 1"},
		{"a right without room", "chess480 4k3/8/8/8/8/8/8/RK6 w Q -", "w A - 0 1", "w Q - 0 1"},
		{"a legal en passant", "4k3/8/8/8/3pP3/8/8/4K3 b - E3", "b - e3 0 1", ""},
		{"no pawn to take with", "RNBQKBNR : e4", "b HAha - 0 1", ""},
		{"no pawn to take", "4k3/8/8/8/3p4/8/8/4K3 b - e3", "b - - 0 1", ""},
		{"the wrong rank", "4k3/8/8/8/3pP3/8/8/4K3 b - e6", "b - - 0 1", ""},
		{"both pawns shield the king", "8/8/8/8/k2pP2R/8/8/4K3 b - e3", "b - - 0 1", ""},
		{"taking ends the check", "8/8/8/3k4/3pP3/8/8/4K3 b - e3", "b - e3 0 1", ""},
		{"ten files", "crc r4k3r/10/10/10/10/10/10/R4K3R w KQkq -", "w JAja - 0 1", "w KQkq - 0 1"},
		{"an untouched start has its swaps", "mcrc " + adjustable + " w KQkq -", "w JAja - 0 1 BCDFGHcdeghi", ""},
		{"a later position has none", "mcrc " + adjustable + " w KQkq - 4 3", "w JAja - 4 3 -", ""},
		{"swaps in any order", "mcrc " + adjustable + " w KQkq - 0 1 dcDC", "w JAja - 0 1 CDcd", ""},
		{"a swap needs both pieces", "mcrc " + adjustable + " w KQkq - 0 1 ACd", "w JAja - 0 1 -", ""},
	}
	for _, test := range tests {
		p := position(t, test.text)
		if !strings.HasSuffix(p.FEN(), " "+test.fen) || !strings.HasSuffix(p.XFEN(), test.xfen) {
			t.Errorf("%s: got %s and %s", test.why, p.FEN(), p.XFEN())
		}
	}
}

func TestRefusedFENs(t *testing.T) {
	tests := []struct {
		variant    *variants.Variant
		fen, cause string
	}{
		{variants.Chess960, "", "lacks its pieces"},
		{variants.Chess960, twoRooks, "lacks its side to move"},
		{variants.Chess960, twoRooks + " w", "lacks its castling rights"},
		{variants.Chess960, strings.Repeat("8/", 600), "longer than 1000 characters"},
		{variants.Chess960, "4k3/8/4K3 w - -", "needs 8 ranks with / between them, and has 3"},
		{variants.Chess960, "4k3/8/8/8/8/7/8/4K3 w - -", "rank 3 of the FEN has 7 squares and needs 8"},
		{variants.Chess960, "4k3/8/8/8/8/8/8/4K2x w - -", "'x' in the FEN is neither a piece"},
		{variants.Chess960, "4k3/8/8/8/8/8/8/4K2ŋ w - -", "'ŋ' in the FEN is neither a piece"},
		{variants.Chess960, adjustable + " w - -", "is 10 files wide and chess960 has 8; try the variant mcrc or crc"},
		{variants.MCRC, twoRooks + " w - -", "is 8 files wide and mcrc has 10; try the variant chess960"},
		{variants.Chess960, twoRooks + " x - -", `must be w or b, not "x"`},
		{variants.Chess960, twoRooks + " w J -", `the castling rights "J"`},
		{variants.Chess960, twoRooks + " w - i6", `must be a square or -, not "i6"`},
		{variants.Chess960, twoRooks + " w - - -1 1", "count of half-moves in the FEN must be from 0"},
		{variants.Chess960, twoRooks + " w - - 0 one", "move number in the FEN must be from 0"},
		{variants.Chess960, twoRooks + " w - - 0 1 -", "has 7 fields, and one for chess960 has at most 6"},
		{variants.MCRC, adjustable + " w - - 0 1 Z", `the open swaps "Z"`},

		{variants.Chess960, "8/8/8/8/8/8/8/4K3 w - -", "Black has no king"},
		{variants.Chess960, "4k3/8/8/8/8/8/8/K3K3 w - -", "White has 2 kings"},
		{variants.Chess960, "4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w - -", "White has 17 pieces"},
		{variants.Chess960, "P3k3/8/8/8/8/8/8/4K3 w - -", "there is a pawn on a8"},
		{variants.Chess960, "4k3/8/8/8/8/8/8/A3K3 w - -", "there is an archbishop on a1, and chess960 has none"},
		{variants.Chess960, "4k3/8/8/8/8/8/8/K3R3 w - -", "Black is in check from the rook on e1, but it is White's move"},
		{variants.Chess960, "8/8/8/8/8/8/4k3/4K3 w - -", "Black is in check from the king on e1"},
		{variants.Chess960, "4k3/8/8/8/8/8/8/4K1RR w GH -", "two castling rights on one side of the king, for g1 and h1"},
		{variants.Chess960, "4k3/8/8/8/8/8/8/R3K3 w K -", "no rook on the h-side of the king"},
		{variants.Chess960, twoRooks + " w g -", "Black has a castling right for g8, but no rook there"},
		{variants.Chess960, "4k3/8/8/8/8/8/4K3/7R w K -", "the king is not on its home rank"},
		{variants.Chess960, "4k3/8/8/8/8/8/4K3/7R w H -", "the king is not on its home rank"},
		{variants.Classical, "4k3/8/8/8/8/8/8/3K3R w K -", "classical needs the king on the e-file and the rook in a corner"},
		{variants.Shuffle, "4k3/8/8/8/8/8/8/4K1R1 w G -", "shuffle needs the king on the e-file and the rook in a corner"},
	}
	for _, test := range tests {
		if _, err := engine.ParseFEN(test.variant, test.fen); err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("%.70s: got %v, want %q", test.fen, err, test.cause)
		}
	}
}

func TestComposedPositionsThatNoGameReachesAreRead(t *testing.T) {
	for text, moves := range map[string]int{
		"k7/8/8/8/8/PPPPPPPP/PPPPPPP1/7K w - -": 10,
		"k3r3/8/8/b7/8/5n2/8/4K3 w - -":         3,
	} {
		if got := position(t, text).Moves(); len(got) != moves {
			t.Errorf("%s: %v", text, coordinates(got))
		}
	}
}

func TestRepairDropsOnlyTheRightsThatNothingHolds(t *testing.T) {
	p, dropped, err := engine.RepairFEN(variants.Classical, "r2k3r/8/8/8/8/8/8/4K2R w KQkq - 0 1")
	if err != nil || len(dropped) != 3 || !strings.HasSuffix(p.XFEN(), " w K - 0 1") {
		t.Errorf("dropped %v, with %v", dropped, err)
	}
}

func TestRefusedSetups(t *testing.T) {
	for cause, spoil := range map[string]func(*engine.Setup){
		"names no variant":     func(s *engine.Setup) { s.Variant = nil },
		"move counters":        func(s *engine.Setup) { s.HalfMoves = -1 },
		"stands off the board": func(s *engine.Setup) { s.Pieces[engine.SquareAt(8, 3)] = engine.PieceOf(engine.White, engine.Pawn) },
		"is not a piece":       func(s *engine.Setup) { s.Pieces[engine.SquareAt(3, 3)] = 200 },
		"d4 is not on one":     func(s *engine.Setup) { s.Rights = append(s.Rights, engine.SquareAt(3, 3)) },
	} {
		s := position(t, "RNBQKBNR").Setup()
		spoil(&s)
		if _, err := s.Position(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestAnAddressThatCannotBeUsedSaysWhy(t *testing.T) {
	for address, want := range map[string]string{
		"https://lichess.org/abcd1234":                                   "holds no position",
		"https://lichess.org/analysis/atomic/" + twoRooks + "_w_-_-_0_1": "is of atomic",
	} {
		if _, err := engine.ParseFEN(variants.Chess960, address); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", address, err)
		}
	}
}
