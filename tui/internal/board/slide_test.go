package board

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
)

// played returns the pictures before and after a move, the second with the move marked.
func played(t *testing.T, fen, text string) (before, after Picture) {
	t.Helper()
	p := positionOf(t, fen)
	m, err := p.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	after = Of(p.Play(m))
	after.Mark(LastMove, m.From(), m.To())
	if m.IsCastling() {
		c := p.Castling(p.Turn(), engine.CastlingSide(m))
		after.Mark(LastMove, c.King.To, c.Rook.To)
	}
	return Of(p), after
}

func slid(from, to Picture) string {
	var s Slide
	var ways []string
	s.Follow(from, time.Time{})
	for _, trip := range s.Follow(to, time.Time{}).trips {
		ways = append(ways, fmt.Sprintf("%c%s%s", trip.piece.Letter(), trip.From, trip.To))
	}
	return strings.Join(ways, " ")
}

func TestWhatSlides(t *testing.T) {
	for _, c := range []struct{ fen, move, forward, back string }{
		{"k7/8/8/3p4/4P3/8/8/K7 w - -", "exd5", "Pe4d5", "Pd5e4"},
		{"k7/8/8/3pP3/8/8/8/K7 w - d6", "exd6", "Pe5d6", "Pd6e5"},
		{"k7/4P3/8/8/8/8/8/K7 w - -", "e8=Q", "Pe7e8", ""},
		{"k7/8/8/8/8/8/8/5KR1 w G -", "O-O", "Kf1g1 Rg1f1", "Kg1f1 Rf1g1"},
		{"k7/8/8/8/8/8/8/6KR w H -", "O-O", "Rh1f1", "Rf1h1"},
	} {
		before, after := played(t, c.fen, c.move)
		if forward, back := slid(before, after), slid(after, before); forward != c.forward || back != c.back {
			t.Errorf("%s: %q, and back %q", c.move, forward, back)
		}
		if unmarked := Of(positionOf(t, c.fen)); slid(OfRanks("RNBQKBNR", "RNBQKBNR"), after) != "" || slid(unmarked, unmarked) != "" {
			t.Errorf("%s: something slides that did not move", c.move)
		}
	}
}

func TestASlideKeepsWhatIsTakenAndEndsOnThePicture(t *testing.T) {
	before, after := played(t, "k7/8/8/3p4/4P3/8/8/K7 w - -", "exd5")
	for _, look := range kitty.Ways() {
		var s Slide
		l, now, frames := Fit(look, 8, 83, 34), time.Unix(1, 0), map[string]bool{}
		s.Follow(before, now)
		shown := s.Follow(after, now)
		for ; s.Moving(now); shown = s.Follow(after, now) {
			if taken := shown.At(engine.SquareAt(3, 4)); taken != engine.PieceOf(engine.Black, engine.Pawn) {
				t.Fatalf("d5 has a %s before the pawn arrives", taken)
			}
			frames[l.Render(shown)], now = true, now.Add(SlideFrame)
		}
		if len(frames) < 4 || l.Render(shown) != l.Render(after) || now.Sub(time.Unix(1, 0)) > slideTime {
			t.Errorf("%s: %d frames until %v, ending on\n%s", look.Pieces, len(frames), now, l.Render(shown))
		}
	}
}
