package eval

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

// eachPosition walks a random game of every variant, with one evaluator a game.
func eachPosition(visit func(e *Evaluator, b *board.Board)) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, v := range variants.All() {
		e, p := new(Evaluator), engine.NewPosition(v.Random(random))
		for ply := 0; ply < 400 && p.HasMoves(); ply++ {
			visit(e, (*board.Board)(&p))
			moves := p.Moves()
			p = p.Play(moves[random.IntN(len(moves))])
		}
	}
}

func swapColors(b *board.Board) *board.Board {
	flip := func(s board.Square) board.Square {
		if s == board.NoSquare {
			return s
		}
		return board.SquareAt(s.File(), board.Ranks-1-s.Rank())
	}
	l := board.Layout{Variant: b.Variant(), Turn: b.Turn().Other(), EnPassant: board.NoSquare, FullMoves: 1}
	for _, s := range b.Occupied().List() {
		l.Squares[flip(s)] = board.PieceOf(b.At(s).Color().Other(), b.At(s).Kind())
	}
	for _, s := range b.Swaps().List() {
		l.Swaps = l.Swaps.Or(board.SetOf(flip(s)))
	}
	for c := range board.Color(2) {
		l.Rights[c.Other()] = [2]board.Square{flip(b.Right(c, variants.Low)), flip(b.Right(c, variants.High))}
	}
	swapped := board.New(&l)
	return &swapped
}

func TestNeitherColorIsFavoured(t *testing.T) {
	eachPosition(func(e *Evaluator, b *board.Board) {
		if own, swapped := e.Evaluate(b), e.Evaluate(swapColors(b)); own != swapped {
			t.Fatalf("%s: %d, but %d with the colours swapped", engine.Position(*b), own, swapped)
		}
	})
}

func TestTraceAddsUpToTheEvaluation(t *testing.T) {
	list := Weights()
	eachPosition(func(e *Evaluator, b *board.Board) {
		want := e.Evaluate(b) * (1 - 2*int(b.Turn()))
		trace, linear := e.Trace(b)
		sum := 0.0
		for i, w := range list {
			sum += float64(trace.Uses[i]) * (trace.Middle*float64(w.Middle) + trace.End*float64(w.End))
		}
		if linear && math.Abs(sum-float64(want)) > 1 {
			t.Fatalf("%s: the trace gives %.1f, the evaluation %d", engine.Position(*b), sum, want)
		}
	})
}

func TestTheFileHoldsEveryWeight(t *testing.T) {
	if defined > MaxWeights || !slices.Equal(strings.Fields(Format(Weights())), strings.Fields(weightsFile)) {
		t.Errorf("weights.txt does not match the %d weights defined: run the tuner", defined)
	}
}

func evaluate(t *testing.T, fen string) int {
	t.Helper()
	p, err := engine.ParseFEN(variants.Chess960, fen)
	if err != nil {
		t.Fatal(err)
	}
	return new(Evaluator).Evaluate((*board.Board)(&p))
}

func TestPreferences(t *testing.T) {
	for name, c := range map[string]struct{ better, worse string }{
		"a castling right": {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w kq"},
		"a freed corner":   {"bnrqkrnb/pppppppp/8/8/8/1P6/P1PPPPPP/BNRQKRNB w -", "bnrqkrnb/pppppppp/8/8/8/P7/1PPPPPPP/BNRQKRNB w -"},
		"the right corner": {"7k/8/5K2/8/8/8/8/2BN4 w -", "k7/8/2K5/8/8/8/8/2BN4 w -"},
	} {
		if better, worse := evaluate(t, c.better), evaluate(t, c.worse); better <= worse {
			t.Errorf("%s: %d is not above %d", name, better, worse)
		}
	}
}

func TestDrawnEndingsScoreNearNothing(t *testing.T) {
	for _, fen := range []string{
		"4k3/8/8/8/8/8/8/NN2K3 w - -", "7k/8/8/7P/8/8/8/1B2K3 w - -", "k7/8/8/P7/8/8/8/4K3 w - -", "4k3/8/2n5/8/8/8/8/R3K3 w - -",
	} {
		if score := evaluate(t, fen); abs(score) > 90 {
			t.Errorf("%s scores %d", fen, score)
		}
	}
}
