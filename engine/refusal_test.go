package engine_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
)

type refusalCase struct{ position, move, reason string }

func checkRefusals(t *testing.T, kind error, tests []refusalCase) {
	t.Helper()
	for _, test := range tests {
		_, err := position(t, test.position).ParseMove(test.move)
		if !errors.Is(err, kind) || !strings.Contains(err.Error(), test.reason) {
			t.Errorf("%s, %q:\n got %v\nwant %v: %s", test.position, test.move, err, kind, test.reason)
		}
	}
}

func TestUnreadableMoves(t *testing.T) {
	checkRefusals(t, engine.ErrUnreadable, []refusalCase{
		{"RNBQKBNR", "", "moves look like e4"},
		{"RNBQKBNR", "e9", `"e9" is not a move`},
		{"RNBQKBNR", "Zf3", "moves look like e4"},
		{"RNBQKBNR", "--", "moves look like e4"},
		{"RNBQKBNR", "\x1b[2J", `"\x1b[2J" is not a move`},
		{"RNBQKBNR", strings.Repeat("e4", 5000), `e4..." is not a move`},
		{bothCastlings, "O-Ob", "castling is written O-O-O or O-O in chess960"},
		{wideCastlings, "O-Oj", "castling is written O-Ob or O-Oi in mcrc"},
	})
}

func TestAmbiguousMoves(t *testing.T) {
	checkRefusals(t, engine.ErrAmbiguous, []refusalCase{
		{"RNBQKBNR : d4 d5 Nf3 e6", "Nd2", "the knight on b1 and the knight on f3 can each go to d2, so say Nbd2 or Nfd2"},
		{pawnOrBishop, "bc3", "so say Bxc3 or bxc3"},
		{aboutToPromote, "b8", "the pawn must become a piece, so say b8=Q, b8=R, b8=B or b8=N"},
		{wideCastlings, "O-O", "both castlings are legal, so say O-Ob or O-Oi"},
		{"mcrc RNBNKABCQR", "B=N", "more than one adjustment fits, so say Bc=Nb or Bc=Nd"},
	})
}

func TestIllegalMoves(t *testing.T) {
	const pinnedBishop = "3rk3/8/8/8/8/2n5/1P1B4/3K4 w - -"
	checkRefusals(t, engine.ErrIllegal, []refusalCase{
		{"RNBQKBNR", "i4", "the board ends at the h-file"},
		{"RNBQKBNR", "e4e5", "there is no piece on e4"},
		{"RNBQKBNR", "e7e5", "the pawn on e7 is Black's, and it is White's move"},
		{"RNBQKBNR", "Ne2e4", "the piece on e2 is a pawn, not a knight"},
		{"RNBQKBNR", "Ncd2", "White has no knight on the c-file"},
		{"RNBQKBNR", "N3d2", "White has no knight on rank 3"},
		{bothCastlings, "Qd4", "White has no queen"},
		{bothCastlings, "e4", "White has no pawn on the e-file"},
		{"RNBQKBNR", "Nd4", "no knight can reach d4: a knight jumps"},
		{"RNBQKBNR", "Qe3", "the queen on d1 cannot reach e3: a queen moves along ranks, files and diagonals"},
		{"mcrc RNABQKBCNR", "Ac4", "an archbishop moves as a bishop or a knight"},
		{"RNBQKBNR", "Qd1", "the queen is on d1 already"},
		{"RNBQKBNR : e4 e5", "Qd8", "the queen on d1 is blocked by the pawn on d2"},
		{"RNBQKBNR", "Nd2", "your own pawn stands on d2"},
		{"RNBQKBNR", "e5", "the pawn on e2 cannot reach e5"},
		{"RNBQKBNR : e4 e5", "e5", "blocked by the pawn on e5, and a pawn captures only diagonally"},
		{"RNBQKBNR : Nf3 e5", "f4", "the pawn on f2 is blocked by the knight on f3"},
		{"RNBQKBNR", "exd3", "there is nothing on d3 for the pawn on e2 to capture"},
		{"chess256 RNBQKBNR+e", "e5", "a pawn steps twice only from its second rank"},
		{"RNBQKBNR : e4 d5 e5 a6 a3 a5", "exd6", "only straight after the other's double step"},
		{"RNBQKBNR : d4 e6 Nc3 Bb4 a3 a6", "Ne4", "the knight on c3 is pinned to the king by the bishop on b4"},
		{"RNBQKBNR : d4 e6 c4 Bb4", "a3", "the king is in check from the bishop on b4, and this does not get it out"},
		{"k3r3/8/8/8/8/8/4K3/8 w - -", "Ke1", "the king would be in check on e1, from the rook on e8"},
		{"3rk3/8/8/8/8/4n3/3B1P2/3K4 w - -", "Bxe3", "the bishop on d2 is pinned"},
		{"RNBQKBNR", "e4=Q", "only a pawn that reaches the last rank is promoted"},
		{aboutToPromote, "b8=K", "a pawn becomes a queen, rook, bishop or knight, not a king"},
		{aboutToPromote, "b8=C", "not a chancellor"},

		// A slip must never move some other piece that happens to fit the letters.
		{pinnedBishop, "Bxc3", "the bishop on d2 is pinned"},
		{"RNBQKBNR : e4 e5", "b1c4", "the knight on b1 cannot reach c4"},
		{"4k3/8/8/8/8/8/3B4/4K3 w - -", "b2c3", "there is no piece on b2"},
		{"mcrc ABRQKNRCNB", "c1g3", "the rook on c1 cannot reach g3"},
		{"mcrc RNBQKABCNR", "Bd1", "your own queen stands on d1; to swap with it, say c1d1"},

		{"RNBQKBNR", "O-O", "the bishop on f1 stands where the rook would land; the knight on g1 stands where the king would land"},
		{"k4r2/8/8/8/8/8/8/4K2R w H -", "e1g1", "the king would cross f1, which the rook on f8 attacks"},
		{"4k3/8/8/8/8/8/8/4K2R w - -", "Kg1", "White has no right to castle on the h-side"},
		{"k5r1/8/8/8/8/8/8/5K1R w H -", "Kg1", "the king would be in check on g1"},
		{"4k3/8/8/8/8/8/8/1K1R3R w D -", "b1h1", "the rook on h1 has no castling right; the one on d1 has"},
		{"mcrc RNABQKBCNR", "O-O", "; for O-Oi, the bishop on g1 is in the king's way"},

		{"RNBQKBNR", "B=Q", "chess960 has no Bishop Adjustment"},
		{"mcrc RNABQKBCNR", "B=Q", "White has no adjustment open"},
		{"mcrc RNBQKABCNR", "B=R", "no unmoved rook stands beside an unmoved bishop"},
		{"mcrc RNBQKABCNR", "B=B", "a bishop swaps with a piece of another kind"},
		{"mcrc RNBQKABCNR", "Bg=Qd", "those files hold no such swap; you can play B=N, B=Q, B=A or B=C"},
		{"mcrc RNBQKABCNR : Nc3 e5 Nb1 e4", "c1b1", "the knight on b1 has moved"},
		{"mcrc RNBQKABCNR : d4 e5 Bd2 e4 Bc1 a6", "c1d1", "no adjustment is open to the bishop on c1"},
		{"mcrc k4r4/10/10/10/10/10/10/3NBK4 w - - 0 9 DEF", "B=N", "does not get it out"},
		{"mcrc k3r5/10/10/10/10/10/10/3NBK4 w - - 0 9 DEF", "B=K", "the king would be in check"},
		{"mcrc k3r5/10/10/10/10/10/10/4BKB3 w - - 0 9 EFG", "e1f1", "the king would be in check on e1, from the rook on e8"},
	})
}
