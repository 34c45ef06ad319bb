package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// homeRank draws a player's home rank, with a dot for an empty square.
func homeRank(p engine.Position, c engine.Color) string {
	var rank []byte
	for file := range p.Variant().Files() {
		rank = append(rank, p.At(engine.SquareAt(file, c.HomeRank())).Kind().Letter())
	}
	return string(rank)
}

// onHomeRank gives a player the rank that is drawn, a right for each rook and the move.
func onHomeRank(t *testing.T, v *variants.Variant, c engine.Color, rank string) engine.Position {
	t.Helper()
	s := engine.Setup{Variant: v, Turn: c, Pieces: map[engine.Square]engine.Piece{}}
	s.Pieces[engine.SquareAt(4, 3)] = engine.PieceOf(c.Other(), engine.King)
	for file, letter := range []byte(rank) {
		square := engine.SquareAt(file, c.HomeRank())
		s.Pieces[engine.SquareAt(file, c.HomeRank()+forward(c))] = engine.PieceOf(c, engine.Pawn)
		if letter != '.' {
			s.Pieces[square] = engine.PieceOf(c, engine.KindOf(letter))
		}
		if letter == 'R' {
			s.Rights = append(s.Rights, square)
		}
	}
	p, err := s.Position()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEveryShapeOfCastling(t *testing.T) {
	tests := []struct {
		shape               string
		variant             *variants.Variant
		before, name, after string
	}{
		{"classical short", variants.Classical, "R...K..R", "O-O", "R....RK."},
		{"classical long", variants.Chess256, "R...K..R", "O-O-O", "..KR...R"},
		{"shuffled around it", variants.Shuffle, "QNBBK..R", "O-O", "QNBB.RK."},
		{"the king stays", variants.Chess960, "......KR", "O-O", ".....RK."},
		{"the king stays on c", variants.Chess960, "R.K.....", "O-O-O", "..KR...."},
		{"the rook stays", variants.Chess960, "....KR..", "O-O", ".....RK."},
		{"they swap", variants.Chess960, "NNBBQKR.", "O-O", "NNBBQRK."},
		{"they swap on the a-side", variants.DFRC, "..RK....", "O-O-O", "..KR...."},
		{"the king leaves its rook", variants.Chess960, "RK......", "O-O-O", "..KR...."},
		{"the king takes the rook's square", variants.Chess960, "....K.R.", "O-O", ".....RK."},
		{"the longest way", variants.Chess960, ".KR.....", "O-O", ".....RK."},
		{"both go the same way", variants.Chess960, ".....RK.", "O-O-O", "..KR...."},
		{"two squares", variants.Chess480, "..K....R", "O-O", "...RK..."},
		{"the rook beside it stays", variants.Chess480, ".RK.....", "O-O-O", "KR......"},
		{"onto the rook's square", variants.Chess480, ".....K.R", "O-O", "......RK"},
		{"no room, so a swap", variants.Chess480Lewis, "RK......", "O-O-O", "KR......"},
		{"no room on the h-side", variants.Chess480Lewis, "......KR", "O-O", "......RK"},
		{"room, so no swap", variants.Chess480Lewis, ".KR.....", "O-O", "..RK...."},
		{"to the b-file", variants.MCRC, "R....K...R", "O-Ob", ".KR......R"},
		{"to the i-file", variants.MCRC, "R....K...R", "O-Oi", "R......RK."},
		{"the king stays on b", variants.MCRC, "RK........", "O-Ob", ".KR......."},
		{"long on ten files", variants.CRC, "R....K...R", "O-O-O", "..KR.....R"},
		{"short on ten files", variants.CRC, ".KR.......", "O-O", ".......RK."},
	}
	for _, test := range tests {
		for c := range engine.Color(2) {
			p := onHomeRank(t, test.variant, c, test.before)
			m, err := p.ParseMove(test.name)
			if err != nil {
				t.Errorf("%s, %s: %v", test.shape, c, err)
				continue
			}
			next, castling := p.Play(m), p.Castling(c, engine.CastlingSide(m))
			if got := homeRank(next, c); got != test.after || p.SAN(m) != test.name {
				t.Errorf("%s, %s: %s gives %s, want %s", test.shape, c, p.SAN(m), got, test.after)
			}
			if next.King(c) != castling.King.To || next.At(castling.Rook.To).Kind() != engine.Rook {
				t.Errorf("%s, %s: the explainer lands on %s and %s", test.shape, c, castling.King.To, castling.Rook.To)
			}
			if len(next.Setup().Rights) > 0 || p.Captured(m) != engine.NoPiece || next.HalfMoves() != 1 {
				t.Errorf("%s, %s: castling leads to %s", test.shape, c, next)
			}
		}
	}
}

func TestCastlingFaults(t *testing.T) {
	const low, high = variants.Low, variants.High
	tests := []struct {
		position string
		side     variants.Side
		faults   string
		text     string
	}{
		{"4k3/8/8/8/8/8/8/R3K2R w A -", high, "no-right -", "White has no right to castle on the h-side"},
		{"4k3/8/8/8/8/8/8/R3K2R w HA - : Rh2 Kd8 Rh1 Ke8", high, "no-right -", ""},
		{"4k3/8/8/8/8/8/8/R3K2R w HA - : Rh2 Kd8 Rh1 Ke8", low, "", ""},
		{"4k3/8/8/8/8/8/8/R3K2R w HA - : Ke2 Kd8 Ke1 Ke8", low, "no-right -", ""},
		{"4k3/1b6/8/8/8/8/7R/4K2R b H - : Bxh1 Rxh1 Kd8", high, "no-right -", ""},
		{"shuffle RKNNQBBR", low, "no-right -", ""},
		{"chess480 1r2k3/8/8/8/8/8/8/RK6 w A -", low, "no-room -", "The king on b1 has no room"},
		{"RNBQKBNR", low, "blocked b1, blocked c1, blocked d1", "The knight on b1 is in the rook's way. " +
			"The bishop on c1 stands where the king would land. The queen on d1 stands where the rook would land."},
		{"4k3/8/8/8/8/8/8/5RKR w HF -", high, "blocked f1", "The other rook on f1 stands where the rook would land."},
		{"4k3/8/8/8/8/8/8/1KRn4 w C -", high, "blocked d1", "The black knight on d1 is in the king's way."},
		{"4k3/8/8/8/8/8/8/NRK1B3 w B -", low, "", ""},
		{"4r1k1/8/8/8/8/8/8/4K2R w H -", high, "in-check e1", "The king is in check from the rook on e8."},
		{"k5r1/8/8/8/8/8/8/6KR w H -", high, "in-check g1, ends-in-check g1", ""},
		{"k2r1r2/8/8/8/8/8/8/1K5R w H -", high, "attacked d1, attacked f1", "The king would cross d1, which the rook on d8 attacks."},
		{"k7/8/8/8/8/8/4p3/4K2R w H -", high, "attacked f1", "which the pawn on e2 attacks"},
		{"8/8/8/8/8/8/6k1/4K2R w H -", high, "attacked f1, ends-in-check g1", "from the king on g2"},
		{"rr2k3/8/8/8/8/8/8/R3K3 w A -", low, "", ""},
		{"3rk3/8/8/8/8/8/8/RK6 w A -", low, "", ""},
		{"4k3/8/8/8/8/8/8/rRK5 w B -", low, "ends-in-check c1", "from the rook on a1, once the rook on b1 stops shielding it."},
		{"4k3/8/8/8/8/8/8/4KR1q w F -", high, "attacked f1, ends-in-check g1", "from the queen on h1."},
		{"k5r1/8/8/8/8/8/8/4KB1R w H -", high, "blocked f1", ""},
		{"kr1r2r1/8/8/8/8/8/8/1KN4R w H -", high, "blocked c1, in-check b1, attacked d1, ends-in-check g1", ""},
		{"mcrc k9/10/10/10/10/7c2/10/5K3R w J -", high, "attacked g1, attacked h1, ends-in-check i1", "the chancellor on h3"},
	}
	for _, test := range tests {
		c := position(t, test.position).Castling(engine.White, test.side)
		var text []string
		for _, f := range c.Faults {
			text = append(text, f.Text)
		}
		if got := strings.Join(faultsOf(c), ", "); got != test.faults || !strings.Contains(strings.Join(text, " "), test.text) {
			t.Errorf("%s, %s: got %q, %q; want %q, %q", test.position, c.Name, got, text, test.faults, test.text)
		}
	}
}

func TestWhiteCanCastleOnMoveOneIn162Starts(t *testing.T) {
	found := 0
	for number := range variants.Chess960.Count() {
		start, _ := variants.Chess960.Start(number)
		if slices.ContainsFunc(engine.NewPosition(start).Moves(), engine.Move.IsCastling) {
			found++
		}
	}
	if found != 162 {
		t.Errorf("found %d", found)
	}
}

func TestPathsRunInTheOrderTravelled(t *testing.T) {
	p := position(t, "4k3/8/8/8/8/8/8/R5KR w HA -")
	long, short := p.Castling(engine.White, variants.Low), p.Castling(engine.White, variants.High)
	got := fmt.Sprintf("%v %v %v %v", long.King.Squares(), long.Rook.Squares(), short.King.Squares(), short.Rook.Squares())
	if want := "[f1 e1 d1 c1] [b1 c1 d1] [] [g1 f1]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
