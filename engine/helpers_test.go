package engine_test

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

var sides = []variants.Side{variants.Low, variants.High}

// position reads "[variant] FEN [: moves]". The variant is chess960 unless named, and a rank of
// letters may stand for the FEN of that start.
func position(tb testing.TB, text string) engine.Position {
	tb.Helper()
	fen, moves, _ := strings.Cut(text, " :")
	name, rest, _ := strings.Cut(fen, " ")
	v, err := variants.Named(name)
	if err != nil {
		v, rest = variants.Chess960, fen
	}
	p, err := engine.ParseFEN(v, rest)
	if start, notRank := v.ParseRank(rest); notRank == nil {
		p, err = engine.NewPosition(start), nil
	}
	if err != nil {
		tb.Fatalf("%s: %v", text, err)
	}
	for move := range strings.FieldsSeq(moves) {
		m, err := p.ParseMove(move)
		if err != nil {
			tb.Fatalf("%s: %v", text, err)
		}
		p = p.Play(m)
	}
	return p
}

func coordinates(moves []engine.Move) []string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = m.String()
	}
	slices.Sort(names)
	return names
}

var squaresByWidth = map[int][]engine.Square{8: listSquares(8), 10: listSquares(10)}

func listSquares(files int) []engine.Square {
	var squares []engine.Square
	for i := range engine.Ranks * files {
		squares = append(squares, engine.SquareAt(i%files, i/files))
	}
	return squares
}

// allSquares lists a board's squares from a1 along the ranks. The list is shared.
func allSquares(v *variants.Variant) []engine.Square { return squaresByWidth[v.Files()] }

// forEachVariant runs a test in a subtest of each variant.
func forEachVariant(t *testing.T, test func(t *testing.T, v *variants.Variant)) {
	for _, v := range variants.All() {
		t.Run(v.Name(), func(t *testing.T) { test(t, v) })
	}
}

// sample is how many positions a test takes: the number given, or far more with -deep.
func sample(quick int) int {
	if *deep {
		return 30 * quick
	}
	return quick
}

// randomPositions yields the same positions on every run, from random games. One game in eight
// begins at a start and runs long. The rest begin at a composed position, where castlings,
// adjustments and promotions are close at hand.
func randomPositions(v *variants.Variant, count int) iter.Seq[engine.Position] {
	return func(yield func(engine.Position) bool) {
		r, left := rand.New(rand.NewPCG(uint64(v.Count()), uint64(len(v.Name())))), count
		for game := 0; ; game++ {
			p, plies := composed(v, r), 5
			if game%8 == 7 {
				p, plies = engine.NewPosition(v.Random(r)), 40
			}
			for range plies {
				if left--; left < 0 || !yield(p) {
					return
				}
				if !p.HasMoves() {
					break
				}
				p = p.Play(randomMove(p, r))
			}
		}
	}
}

// randomMove leans toward the moves that chance alone would seldom pick.
func randomMove(p engine.Position, r *rand.Rand) engine.Move {
	moves := p.Moves()
	rare := slices.DeleteFunc(slices.Clone(moves), func(m engine.Move) bool {
		opensEnPassant := p.Play(m).Setup().EnPassant != engine.NoSquare
		return !m.IsCastling() && !m.IsAdjustment() && !m.IsEnPassant() && !opensEnPassant
	})
	if len(rare) > 0 && r.IntN(3) == 0 {
		moves = rare
	}
	return moves[r.IntN(len(moves))]
}

// composed thins out a start, keeps its rights and swaps, and strews pieces over the board.
func composed(v *variants.Variant, r *rand.Rand) engine.Position {
	squares, strewn := allSquares(v), "PPPPP"+v.Promotions()
	for {
		s := engine.NewPosition(v.Random(r)).Setup()
		for _, square := range squares {
			if kind := s.Pieces[square].Kind(); kind != engine.King && kind != engine.Rook && r.IntN(4) > 0 {
				delete(s.Pieces, square)
			}
		}
		for range r.IntN(14) {
			if square := squares[r.IntN(len(squares))]; s.Pieces[square] == engine.NoPiece {
				s.Pieces[square] = engine.PieceOf(engine.Color(r.IntN(2)), engine.KindOf(strewn[r.IntN(len(strewn))]))
			}
		}
		s.Turn = engine.Color(r.IntN(2))
		if p, err := s.Position(); err == nil {
			return p
		}
	}
}
