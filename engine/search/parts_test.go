package search

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

func TestMateScoresRoundTrip(t *testing.T) {
	for moves := -60; moves <= 60; moves++ {
		if got, ok := MateIn(moves).Mate(); !ok || got != moves {
			t.Errorf("MateIn(%d) reads as %d, %v", moves, got, ok)
		}
	}
	if got := Score(-35).String() + MateIn(-2).String(); got != "-0.35#-2" {
		t.Errorf("got %s", got)
	}
}

func TestExchanges(t *testing.T) {
	for _, c := range []struct {
		fen, move string
		gain      int
	}{
		{"k9/10/10/3p6/10/10/10/K2R6 w", "Rxd5", 100},
		{"k9/10/2p7/3p6/10/10/10/K2R6 w", "Rxd5", 100 - 550},
		{"k2r6/10/10/3p6/10/10/3R6/K2R6 w", "Rxd5", 100},
		{"k2c6/3r6/10/3p6/10/10/3R6/K2R6 w", "Rxd5", 100 - 550},
		{"10/10/4k5/3p6/10/10/3R6/K2C6 w", "Rxd5", 100},
		{"k9/10/5a4/3n6/10/2N7/10/1K8 w", "Nxd5", 0},
		{"k6r2/3P6/10/10/10/10/10/K9 w", "d8=Q", -100},
	} {
		p := from(t, variants.CRC, c.fen+" - - 0 1", "").Start
		m, err := p.ParseMove(c.move)
		if b := (*board.Board)(&p); err != nil || !b.SEE(m, c.gain) || b.SEE(m, c.gain+1) {
			t.Errorf("%s %s should gain %d (%v)", c.fen, c.move, c.gain, err)
		}
	}
}

func TestPickerGivesEveryMoveOnce(t *testing.T) {
	random, s := rand.New(rand.NewPCG(3, 4)), small()
	for _, v := range variants.All() {
		s.Search(t.Context(), opening(v, Limits{Depth: 1}), nil)
		w, p := s.workers[0], engine.NewPosition(v.Random(random))
		for ply := 0; ply < 400 && p.HasMoves(); ply++ {
			f, want := w.at(0), p.Moves()
			f.board = board.Board(p)
			known := want[random.IntN(len(want))]
			var got []board.Move
			f.pickers[0].begin(&f.board, known, true)
			for m := f.pickers[0].next(w, 0); m != 0; m = f.pickers[0].next(w, 0) {
				got = append(got, m)
			}
			if got[0] != known || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
				t.Fatalf("%s: got %v, want %v", p, got, want)
			}
			p = p.Play(known)
		}
	}
}

func TestTableKeepsWhatIsStored(t *testing.T) {
	const key = 0x1234_5678_9abc_def0
	tt := table{buckets: make([]bucket, 3), age: 21}
	_, slot := tt.probe(key)
	tt.store(slot, key, 4, finding{move: board.NullMove, depth: maxDepth, score: 9 - mate, eval: -77, bound: upperBound, pv: true})
	e, _ := tt.probe(key)
	if e.move() != board.NullMove || e.depth() != maxDepth || e.score(2) != 7-mate || e.eval() != -77 || e.bound() != upperBound || !e.wasPV() {
		t.Errorf("got %064b", e)
	}
	if other, _ := tt.probe(key + 1); other != 0 {
		t.Errorf("another key finds %064b", other)
	}
}

func TestNoClockRunsOutEvenIfEveryMoveTakesItsLimit(t *testing.T) {
	const overhead = 200 * time.Microsecond
	for _, first := range []Clock{
		{Left: time.Minute},
		{Left: time.Second, Increment: 10 * time.Second},
		{Left: 100 * time.Millisecond, Increment: 20 * time.Millisecond},
		{Left: time.Millisecond, Delay: time.Second},
		{Left: time.Second, MovesToGo: 1},
		{Left: time.Minute, MovesToGo: 40},
	} {
		c := first
		for move := range 70 {
			target, deadline := c.budget()
			if c.Left -= max(deadline+overhead-c.Delay, 0); c.Left <= 0 || target > deadline || target <= 0 {
				t.Fatalf("%+v: move %d aims at %v, may take %v and leaves %v", first, move+1, target, deadline, c.Left)
			}
			c.Left += c.Increment
			if c.MovesToGo == 1 {
				c.Left, c.MovesToGo = c.Left+first.Left, first.MovesToGo
			} else if c.MovesToGo > 1 {
				c.MovesToGo--
			}
		}
	}
}
