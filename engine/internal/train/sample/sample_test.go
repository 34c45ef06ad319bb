package sample

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

func TestASampleIsThePositionAsTheMoverSeesIt(t *testing.T) {
	for _, c := range []struct {
		variant   *variants.Variant
		fen, want string
	}{
		{variants.Chess960, "1r2k2r/p7/8/8/8/5N2/8/RK6 w Ahb - 3 9", "1r2k2r/p7/8/8/8/5N2/8/RK6 w Ahb - 0 1"},
		{variants.MCRC, "1r2k4c/1p8/10/10/10/5A4/10/RK8 b Ab - 3 9", "rk8/10/5a4/10/10/10/1P8/1R2K4C w Ba - 0 1 -"},
	} {
		p, err := engine.ParseFEN(c.variant, c.fen)
		if err != nil {
			t.Fatal(err)
		}
		s := Of((*board.Board)(&p), -321)
		if got := engine.Position(s.Board(c.variant)); got.FEN() != c.want || s.Score() != -321 || s.Result() != Unknown {
			t.Errorf("%s: got %s, %d, %v", c.fen, got, s.Score(), s.Result())
		}
		if b := s.Without(board.Black).Board(c.variant); b.Rights()[board.Black] != board.NoRights[board.Black] || b.Rights()[board.White] == board.NoRights[board.White] {
			t.Errorf("%s: without Black's rights it is %s", c.fen, engine.Position(b))
		}
	}
}

func TestEachRoundDealsEverySampleOnce(t *testing.T) {
	const size, rounds = 90, 3
	set := Set{Training: make([]Sample, size)}
	for i := range set.Training {
		set.Training[i][0] = byte(i)
	}
	dealt := make([]Sample, size*rounds)
	for at, random := 0, rand.New(rand.NewPCG(1, 2)); at < len(dealt); {
		count := min(1+random.IntN(100), len(dealt)-at)
		set.Deal(dealt[at:at+count], 7, at)
		at += count
	}
	if slices.Equal(dealt[:size], dealt[size:2*size]) {
		t.Error("two rounds have the same order")
	}
	for round := range slices.Chunk(dealt, size) {
		if slices.SortFunc(round, func(a, b Sample) int { return int(a[0]) - int(b[0]) }); !slices.Equal(round, set.Training) {
			t.Errorf("a round deals %v", round)
		}
	}
}
