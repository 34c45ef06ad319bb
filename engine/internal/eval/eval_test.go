package eval

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/nnue"
	"github.com/backrank/backrank/variants"
)

var line nnue.Stack

func judge(b *board.Board) int {
	if score, ok := Hunt(b); ok {
		return score
	}
	line.Reset(nnue.BuiltIn(b.Variant().Files()))
	line.Set(0, b)
	return Evaluate(&line, 0)
}

func judgeFEN(t *testing.T, fen string) int {
	t.Helper()
	p, err := engine.ParseFEN(variants.Chess960, fen)
	if err != nil {
		p, err = engine.ParseFEN(variants.MCRC, fen)
	}
	if err != nil {
		t.Fatal(err)
	}
	return judge((*board.Board)(&p))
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
	random := rand.New(rand.NewPCG(5, 6))
	for _, v := range variants.All() {
		p := engine.NewPosition(v.Random(random))
		for ply := 0; ply < 400 && p.HasMoves(); ply++ {
			if own, swapped := judge((*board.Board)(&p)), judge(swapColors((*board.Board)(&p))); own != swapped {
				t.Fatalf("%s: %d, but %d with the colours swapped", p, own, swapped)
			}
			moves := p.Moves()
			p = p.Play(moves[random.IntN(len(moves))])
		}
	}
}

func TestPreferences(t *testing.T) {
	for name, c := range map[string]struct{ better, worse string }{
		"a freed corner":   {"bnrqkrnb/pppppppp/8/8/8/1P6/P1PPPPPP/BNRQKRNB w -", "bnrqkrnb/pppppppp/8/8/8/P7/1PPPPPPP/BNRQKRNB w -"},
		"the right corner": {"7k/8/5K2/8/8/8/8/2BN4 w -", "k7/8/2K5/8/8/8/8/2BN4 w -"},
		"an archbishop":    {"4k5/pppppppppp/10/10/10/10/PPPPPPPPPP/3AK5 w -", "4k5/pppppppppp/10/10/10/10/PPPPPPPPPP/3RK5 w -"},
	} {
		if better, worse := judgeFEN(t, c.better), judgeFEN(t, c.worse); better <= worse {
			t.Errorf("%s: %d is not above %d", name, better, worse)
		}
	}
}

func TestCastlingRightsAreWorthSomethingInTheStarts(t *testing.T) {
	worth := 0
	for number := range variants.Chess960.Count() {
		start, _ := variants.Chess960.Start(number)
		with := engine.NewPosition(start)
		setup := with.Setup()
		setup.Rights = slices.DeleteFunc(setup.Rights, func(rook engine.Square) bool { return rook.Rank() == 0 })
		without, _ := setup.Position()
		worth += judge((*board.Board)(&with)) - judge((*board.Board)(&without))
	}
	if worth < variants.Chess960.Count() {
		t.Errorf("%d in all", worth)
	}
}

func TestDrawnEndingsScoreNearNothing(t *testing.T) {
	for _, fen := range []string{
		"4k3/8/8/8/8/8/8/NN2K3 w - -", "7k/8/8/7P/8/8/8/1B2K3 w - -", "k7/8/8/P7/8/8/8/4K3 w - -", "4k3/8/2n5/8/8/8/8/R3K3 w - -",
		"4k3/8/8/8/8/8/8/B1B1K3 w - -", "9k/10/10/9P/10/10/10/1B2K5 w - -",
	} {
		if score := judgeFEN(t, fen); abs(score) > 90 {
			t.Errorf("%s scores %d", fen, score)
		}
	}
}

func TestTheMostLopsidedPositionsStayWithinTheLimit(t *testing.T) {
	for _, fen := range []string{
		"7k/6pp/8/8/8/8/QQQQQQQQ/KQQQQQQQ b - -", "9k/8pp/10/10/10/10/QQQQQQQQQQ/KQQQQQQQQQ b - -",
		"9k/10/10/10/10/10/QQQQQQQQQQ/KQQQQQQQQQ b - -", "9k/8pp/10/10/10/10/CCCCCCCCCC/KAAAAAAAAA b - -",
	} {
		if score := judgeFEN(t, fen); score > -500 || score < -Limit {
			t.Errorf("%s scores %d", fen, score)
		}
	}
}
