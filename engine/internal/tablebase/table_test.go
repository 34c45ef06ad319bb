package tablebase

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

const never = 1000

// loneKingToMove draws a position of the ending, with either colour and either bishop.
func loneKingToMove(random *rand.Rand, v *variants.Variant) engine.Position {
	for {
		prey := engine.Color(random.IntN(2))
		setup := engine.Setup{Variant: v, Turn: prey, Pieces: map[engine.Square]engine.Piece{}, EnPassant: engine.NoSquare}
		for i, kind := range []engine.Kind{engine.King, engine.King, engine.Bishop, engine.Knight} {
			setup.Pieces[engine.SquareAt(random.IntN(v.Files()), random.IntN(engine.Ranks))] = engine.PieceOf(prey^engine.Color(min(i, 1)), kind)
		}
		if p, err := setup.Position(); err == nil && len(setup.Pieces) == 4 {
			return p
		}
	}
}

func (t *Table) plies(p engine.Position) int {
	if plies, lost := t.Probe((*board.Board)(&p)); lost {
		return plies
	}
	return never
}

// A table is right if each entry is what the rules make of the entries two plies on.
func TestEveryEntryFollowsFromTheNext(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// The longest mate on eight files is known to take 33 moves. On ten, the hunter may need one more to reach a position here.
	for v, longest := range map[*variants.Variant]uint8{variants.Chess960: 33, variants.MCRC: 39} {
		p := loneKingToMove(random, v)
		table := For((*board.Board)(&p))
		<-table.Solved()
		if got := slices.Max(table.moves) - 1; got != longest {
			t.Errorf("%s: the longest mate takes %d moves, want %d", v, got, longest)
		}
		for range 3000 {
			p, want := loneKingToMove(random, v), 0
			if !p.HasMoves() && !p.InCheck() {
				want = never
			}
			for _, defence := range p.Moves() {
				soonest, next := never, p.Play(defence)
				for _, m := range next.Moves() {
					soonest = min(soonest, 2+table.plies(next.Play(m)))
				}
				want = max(want, soonest)
			}
			if got := table.plies(p); got != want {
				t.Fatalf("%s: %d plies, want %d", p, got, want)
			}
		}
	}
}

func TestOtherEndingsHaveNoTable(t *testing.T) {
	for _, fen := range []string{"4k5/10/10/10/10/10/10/A3K5", "4k5/4p5/10/10/10/10/10/BN2K5", "n3k5/10/10/10/10/10/10/B3K5", "4k5/10/10/10/10/10/10/AN2K5"} {
		if p, err := engine.ParseFEN(variants.MCRC, fen+" w - -"); err != nil || For((*board.Board)(&p)) != nil {
			t.Errorf("%s has a table (%v)", fen, err)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, v := range []*variants.Variant{variants.Chess960, variants.MCRC} {
		start := board.Board(engine.NewPosition(v.Default()))
		b.Run(v.Name(), func(b *testing.B) {
			for b.Loop() {
				(&Table{files: v.Files(), solved: make(chan struct{})}).solve(start.All())
			}
		})
	}
}
