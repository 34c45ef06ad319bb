package judge_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/judge"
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

func TestLandingAnswersTheVeryMistake(t *testing.T) {
	const eight, ten = "4k3/8/8/8/8/8/8/RK3R2 w FA - 0 1", "5k4/10/10/10/10/10/10/R4K3R w JA - 0 1"
	for _, test := range []struct {
		variant *variants.Variant
		fen     string
		side    variants.Side
		piece   engine.Kind
		guess   string
		want    string
	}{
		{variants.Chess960, eight, variants.High, engine.King, "d1", "the distance does not count. In O-O the king always lands on g1"},
		{variants.Chess960, eight, variants.High, engine.King, "f1", "where the rook lands"},
		{variants.Chess960, eight, variants.High, engine.King, "c1", "square in O-O-O"},
		{variants.Chess960, eight, variants.High, engine.King, "g8", "along rank 1"},
		{variants.Chess960, eight, variants.High, engine.King, "b1", "stays only when"},
		{variants.Chess960, eight, variants.High, engine.Rook, "g1", "is the king's"},
		{variants.Chess960, eight, variants.High, engine.Rook, "b1", "no swap"},
		{variants.Chess960, eight, variants.High, engine.Rook, "e1", "need not move at all. In O-O the rook always ends on f1"},
		{variants.Chess480, eight, variants.High, engine.King, "g1", "in Chess960. Here the king goes two squares toward the rook, to d1"},
		{variants.Chess480Lewis, eight, variants.Low, engine.King, "c1", "swaps with the corner rook"},
		{variants.MCRC, ten, variants.Low, engine.King, "c1", "where the rook lands"},
		{variants.CRC, ten, variants.High, engine.King, "g1", "eight files"},
	} {
		p, c := castling(t, test.variant, test.fen, test.side)
		guess := engine.SquareAt(int(test.guess[0]-'a'), int(test.guess[1]-'1'))
		r := judge.Landing(p, c, test.piece, guess)
		if r.Right || !strings.Contains(r.Text, test.want) || !slices.Contains(r.Bad, guess) {
			t.Errorf("%s %s to %s: got %+v, want %q", test.variant, test.piece, guess, r, test.want)
		}
		if right := judge.Landing(p, c, test.piece, r.Good[0]); !right.Right {
			t.Errorf("the square that the reply points to is refused: %s", right.Text)
		}
	}
}

func TestNoReplyNamesAVariantThatTheLearnerMayNotKnow(t *testing.T) {
	for _, v := range variants.All() {
		for number := range min(v.Count(), 40) {
			start, _ := v.Start(1 + number*(v.Count()/40))
			if start.Variant == nil {
				start = v.Default()
			}
			p := engine.NewPosition(start)
			for i := range 4 * v.Files() {
				c := p.Castling(engine.White, variants.Side(i%2))
				if c.King.To == engine.NoSquare {
					continue
				}
				text := judge.Landing(p, c, []engine.Kind{engine.King, engine.Rook}[i/2%2], engine.SquareAt(i/4, 0)).Text
				if strings.Contains(text, "480") || strings.Contains(text, "Capablanca") {
					t.Fatalf("%s %s: %q", v, start, text)
				}
			}
		}
	}
}

func TestTheWrongCastlingIsRefuted(t *testing.T) {
	p, c := castling(t, variants.Chess960, "4k3/8/8/8/8/8/8/RN1K3R w HA - 0 1", variants.High)
	r := judge.SoleLanding(p, c, engine.King, engine.SquareAt(2, 0))
	if r.Right || !strings.Contains(r.Text, "O-O-O, which is not legal") || !slices.Equal(r.Bad, []engine.Square{engine.SquareAt(1, 0)}) {
		t.Errorf("got %+v", r)
	}
}

func TestVerdictAnswersTheVeryMistake(t *testing.T) {
	const crossing, rookAttacked = "1k1r4/8/8/8/8/8/8/RK4R1 w GA - 0 1", "r3k3/8/8/8/8/8/8/R3K3 w A - 0 1"
	for _, test := range []struct {
		fen   string
		side  variants.Side
		claim engine.Rule
		right bool
		want  string
	}{
		{crossing, variants.High, engine.Attacked, true, "cross d1"},
		{crossing, variants.High, judge.Legal, false, "cross d1"},
		{crossing, variants.High, engine.InCheck, false, "Nothing attacks the king on b1. The king would cross d1"},
		{crossing, variants.High, engine.Blocked, false, "only c1, d1, e1 and f1 must be empty"},
		{crossing, variants.High, engine.EndsInCheck, false, "safe on g1"},
		{crossing, variants.Low, engine.Attacked, false, "attacks d1, but only the rook goes there"},
		{crossing, variants.Low, engine.NoRight, false, "a1 still holds its right. O-O-O is legal."},
		{rookAttacked, variants.Low, judge.Legal, true, "an attacked rook may castle"},
		{rookAttacked, variants.High, engine.Blocked, false, "no right"},
		{"4k3/8/8/8/8/8/8/rRK5 w B - 0 1", variants.Low, engine.Attacked, false, "crosses nothing. The king would end in check"},
	} {
		p, c := castling(t, variants.Chess960, test.fen, test.side)
		if r := judge.Verdict(p, c, test.claim); r.Right != test.right || !strings.Contains(r.Text, test.want) {
			t.Errorf("%s, claiming %q: got %+v, want %q", test.fen, test.claim, r, test.want)
		}
	}
}
