package search

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

func from(t testing.TB, v *variants.Variant, fen, moves string) Request {
	t.Helper()
	p, err := engine.ParseFEN(v, fen)
	if err != nil {
		t.Fatal(err)
	}
	r := Request{Start: p, Limits: Limits{Depth: 7}}
	for text := range strings.FieldsSeq(moves) {
		m, err := r.Position().ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		r.Moves = append(r.Moves, m)
	}
	return r
}

func opening(v *variants.Variant, l Limits) Request {
	return Request{Start: engine.NewPosition(v.Default()), Limits: l}
}

func small() *Searcher { return New(Options{Hash: 1}) }

func run(r Request) Report { return small().Search(context.Background(), r, nil) }

func isMated(p engine.Position) bool { return p.InCheck() && !p.HasMoves() }

func TestMatesThatOnlyCastlingGives(t *testing.T) {
	const fromE = "4R3/8/8/8/2p5/2pk4/8/R3K3 w A - 0 1"
	cases := []struct {
		variant     *variants.Variant
		fen, landed string
	}{
		{variants.Chess960, "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", "2KR4"},
		{variants.DFRC, "4rkr1/4p1p1/8/8/8/8/8/6KR w H - 0 1", "5RK1"},
		{variants.Classical, fromE, "2KR4"},
		{variants.Shuffle, fromE, "2KR4"},
		{variants.Chess256, fromE, "2KR4"},
		{variants.Chess480, "5R2/8/8/8/3p4/3pk3/8/R4K2 w A - 0 1", "3KR3"},
		{variants.Chess480Lewis, "rkr5/p1p5/8/8/8/8/8/RK6 w A - 0 1", "KR6"},
		{variants.MCRC, "1rkr6/1p1p6/10/10/10/10/10/RK8 w A - 0 1", "1KR7"},
		{variants.MCRC, "6rkr1/6p1p1/10/10/10/10/10/8KR w J - 0 1", "7RK1"},
		{variants.CRC, "2rkr5/2p1p5/10/10/10/10/10/RK8 w A - 0 1", "2KR6"},
	}
	for _, c := range cases {
		r := from(t, c.variant, c.fen, "")
		mates := slices.DeleteFunc(r.Start.Moves(), func(m engine.Move) bool { return !isMated(r.Start.Play(m)) })
		if len(mates) != 1 || !mates[0].IsCastling() || !strings.Contains(r.Start.Play(mates[0]).FEN(), "/"+c.landed+" ") {
			t.Fatalf("%s %s: the mates are %v", c.variant, c.fen, mates)
		}
		if report := run(r); report.Best() != mates[0] || report.Lines[0].Score != MateIn(1) {
			t.Errorf("%s %s: got %v", c.variant, c.fen, report)
		}
	}
}

func TestSeesTheOpponentsCastlingComing(t *testing.T) {
	r := from(t, variants.Chess960, "2rkr3/2p1p2p/8/8/8/8/8/RK6 b A - 0 1", "")
	idle, _ := r.Start.ParseMove("h6")
	if report := run(r); report.Lines[0].Score < 0 {
		t.Errorf("Black should parry and stay ahead, got %v", report)
	}
	r.Only = []engine.Move{idle}
	if report := run(r); report.Lines[0].Score != MateIn(-1) || !report.Lines[0].Moves[1].IsCastling() {
		t.Errorf("after h6, got %v", report)
	}
}

func TestAnAdjustmentEscapesMate(t *testing.T) {
	const fen = "k9/p9/10/10/4n5/10/PPP7/BKR7 b - - 0 1 "
	if report := run(from(t, variants.MCRC, fen+"-", "")); report.Lines[0].Score != MateIn(1) {
		t.Errorf("without the swap, got %v", report)
	}
	if report := run(from(t, variants.MCRC, fen+"AB", "")); report.Lines[0].Score > 0 {
		t.Errorf("with the swap, got %v", report)
	}
}

func TestCountsMates(t *testing.T) {
	for fen, moves := range map[string]int{
		"r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1": 2,
		"r6k/6pp/8/4N3/8/1Q6/8/6K1 w - - 0 1":     4,
		"7k/8/6K1/8/8/8/8/R7 b - - 0 1":           -1,
	} {
		r := from(t, variants.Chess960, fen, "")
		r.Limits = Limits{Nodes: 100_000}
		if got := run(r).Lines[0].Score; got != MateIn(moves) {
			t.Errorf("%s: got %s, want #%d", fen, got, moves)
		}
	}
}

func TestDraws(t *testing.T) {
	for name, r := range map[string]Request{
		"third repetition": from(t, variants.Chess960, "6k1/8/8/8/8/8/8/R5K1 w - - 0 1", "Ra2 Kh8 Ra1 Kg8 Ra2 Kh8 Ra1"),
		"perpetual check":  from(t, variants.Chess960, "6k1/6p1/8/7Q/8/8/qr6/7K w - - 0 1", ""),
		"fifty moves":      from(t, variants.Chess960, "6k1/8/8/8/8/8/8/R5K1 w - - 99 80", ""),
		"no material":      from(t, variants.Chess960, "6k1/8/8/8/8/8/8/B5K1 w - - 0 1", ""),
	} {
		r.Limits.Depth = 10
		if report := run(r); report.Lines[0].Score != 0 {
			t.Errorf("%s: got %v", name, report)
		}
	}
	if got := run(from(t, variants.Chess960, "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "")).Lines[0].Score; got != MateIn(1) {
		t.Errorf("mate on the fiftieth move scores %s", got)
	}
	if got := run(from(t, variants.Chess960, "7k/8/5K2/8/8/8/8/R7 w - - 110 80", "")).Lines[0].Score; got != MateIn(2) {
		t.Errorf("a mate after the claim was let pass scores %s", got)
	}
	if report := run(from(t, variants.Chess960, "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "")); report.Lines != nil || report.Best() != 0 {
		t.Errorf("stalemate gives %v", report)
	}
}

func TestEveryLineIsLegalAtEveryLevelInEveryVariant(t *testing.T) {
	random, s := rand.New(rand.NewPCG(1, 2)), New(Options{Hash: 1, Threads: 2})
	for _, v := range variants.All() {
		r := Request{Start: engine.NewPosition(v.Random(random)), Lines: 3}
		for len(r.Moves) < 40 && r.Position().HasMoves() {
			r.Level, r.Limits.Nodes = 1+random.IntN(MaxLevel), 1+random.Int64N(1500)
			report, seen := s.Search(t.Context(), r, nil), map[engine.Move]bool{}
			for i, line := range report.Lines {
				if seen[line.Moves[0]] || i > 0 && line.Score > report.Lines[i-1].Score {
					t.Fatalf("%s: lines repeat or are out of order: %v", r.Position(), report)
				}
				seen[line.Moves[0]] = true
				p := r.Position()
				for _, m := range line.Moves {
					if !p.IsLegal(m) {
						t.Fatalf("%s: illegal line %v", r.Position(), line)
					}
					p = p.Play(m)
				}
			}
			r.Moves = append(r.Moves, report.Best())
		}
	}
}

func TestSearchesRepeatExactly(t *testing.T) {
	r, s := opening(variants.MCRC, Limits{Nodes: 20_000}), small()
	first := s.Search(t.Context(), r, nil)
	s.Clear()
	if again := s.Search(t.Context(), r, nil); first.Nodes != r.Limits.Nodes || !reflect.DeepEqual(first.Lines, again.Lines) {
		t.Errorf("got %v, then %v", first, again)
	}
}

func TestStopsWithinOnePoll(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var cancelledAt int64
	report := small().Search(ctx, opening(variants.CRC, Limits{}), func(r Report) {
		if r.Lines[0].Depth == 6 {
			cancelledAt = r.Nodes
			cancel()
		}
	})
	if report.Nodes > cancelledAt+pollEvery {
		t.Errorf("cancelled at %d nodes, stopped at %d", cancelledAt, report.Nodes)
	}
}

func TestACrowdOfQueensStillGetsAMoveInTime(t *testing.T) {
	r := from(t, variants.MCRC, "kqqqqqqqqq/qqqqqqqqqq/10/10/10/10/QQQQQQQQQQ/QQQQQQQQQK w - - 0 1", "")
	r.Limits = Limits{MoveTime: 20 * time.Millisecond}
	if report := run(r); !r.Start.IsLegal(report.Best()) {
		t.Errorf("got %v", report)
	}
}

func TestAllocatesNothingPerNode(t *testing.T) {
	s := small()
	allocations := func(nodes int64) float64 {
		return testing.AllocsPerRun(1, func() { s.Search(t.Context(), opening(variants.MCRC, Limits{Nodes: nodes}), nil) })
	}
	if few, many := allocations(100), allocations(50_000); many > few+5 {
		t.Errorf("%v allocations for 100 nodes, %v for 50,000", few, many)
	}
}

// BenchmarkStop reports how long a cancelled search takes to return.
func BenchmarkStop(b *testing.B) {
	s, total, stops := New(Options{}), time.Duration(0), 0
	for b.Loop() {
		ctx, cancel := context.WithCancel(b.Context())
		cancelled := make(chan time.Time, 1)
		time.AfterFunc(10*time.Millisecond, func() { cancelled <- time.Now(); cancel() })
		s.Search(ctx, opening(variants.MCRC, Limits{}), nil)
		total, stops = total+time.Since(<-cancelled), stops+1
	}
	b.ReportMetric(total.Seconds()*1000/float64(stops), "ms/stop")
}
