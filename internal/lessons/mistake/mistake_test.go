package mistake_test

import (
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/lessons/mistake"
	"github.com/backrank/backrank/variants"
)

func castling(t *testing.T, v *variants.Variant, fen string, side variants.Side) (engine.Position, engine.Castling) {
	t.Helper()
	p, err := engine.ParseFEN(v, fen)
	if err != nil {
		t.Fatal(err)
	}
	return p, p.Castling(p.Turn(), side)
}

func TestLandingNamesTheSlip(t *testing.T) {
	const narrow, wide = "4k3/8/8/8/8/8/8/RK5R w HA -", "4k5/10/10/10/10/10/10/R4K3R w JA -"
	for _, test := range []struct {
		variant     *variants.Variant
		fen         string
		side        variants.Side
		piece       engine.Kind
		given, want string
	}{
		{variants.Chess960, narrow, variants.High, engine.King, "d1", "would go in Chess480. In O-O the king always lands on g1."},
		{variants.Chess960, narrow, variants.High, engine.King, "f1", "where the rook ends up"},
		{variants.Chess960, narrow, variants.High, engine.King, "c1", "for O-O-O, on the other side"},
		{variants.Chess960, narrow, variants.High, engine.King, "h1", "where the rook starts"},
		{variants.Chess960, narrow, variants.High, engine.King, "b1", "stays only when"},
		{variants.Chess960, narrow, variants.High, engine.King, "g8", "Black's home rank"},
		{variants.Chess960, narrow, variants.High, engine.King, "g2", "never leaves the home rank"},
		{variants.Chess960, narrow, variants.High, engine.Rook, "g1", "where the king ends up. In O-O the rook always lands on f1."},
		{variants.Chess480, narrow, variants.High, engine.King, "g1", "in Chess960. Here the king goes two squares toward its rook, to d1."},
		{variants.Chess480Lewis, narrow, variants.Low, engine.King, "c1", "swaps with the corner rook, so the king lands on a1"},
		{variants.CRC, wide, variants.Low, engine.King, "b1", "in Modern Capablanca Random"},
	} {
		p, c := castling(t, test.variant, test.fen, test.side)
		given, _ := engine.ParseSquare(test.given)
		if got := mistake.Landing(p, c, test.piece, given); !strings.Contains(got, test.want) {
			t.Errorf("%s %s, %s on %s: got %q, want %q in it", test.variant, c.Name, test.piece, given, got, test.want)
		}
	}
}

func TestReasonSaysWhyTheRuleHolds(t *testing.T) {
	for _, test := range []struct {
		fen   string
		given engine.Rule
		want  string
	}{
		{"3rk3/8/8/8/8/8/8/1K5R w H -", engine.NoRight, "the rook on h1 have not moved"},
		{"3rk3/8/8/8/8/8/8/1K5R w H -", engine.InCheck, "Nothing attacks the king on b1"},
		{"3rk3/8/8/8/8/8/8/1K5R w H -", engine.EndsInCheck, "nothing attacks the king on g1"},
		{"4k1r1/8/8/8/8/8/8/3K3R w H -", engine.Attacked, "crosses e1 and f1, and those are safe. Look at where it ends."},
		{"4k2r/8/8/8/8/8/8/4K1NR w H -", engine.Attacked, "only f1, and that is safe. The rook on h1 is attacked"},
		{"4k1r1/8/8/8/8/8/8/4K1NR w H -", engine.EndsInCheck, "cannot even land"},
		{"4k3/8/8/8/8/8/8/4K1NR w - -", engine.Blocked, "still has a rook"},
	} {
		p, c := castling(t, variants.Chess960, test.fen, variants.High)
		if got := mistake.Reason(p, c, test.given); !strings.Contains(got, test.want) {
			t.Errorf("%s, %s: got %q, want %q in it", test.fen, test.given, got, test.want)
		}
	}
}
