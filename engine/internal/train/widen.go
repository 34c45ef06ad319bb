package main

import (
	"flag"
	"io"
	"math"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/nnue"
)

// widen writes a network for ten files that knows what one for eight does, for fit to begin with.
func widen(args []string, _ io.Writer) error {
	flags := flag.NewFlagSet("train widen EIGHT TEN", flag.ContinueOnError)
	if err := parse(flags, args, 2); err != nil {
		return err
	}
	eight, err := readNetwork(flags.Arg(0), 8)
	if err != nil {
		return err
	}
	return writeNetwork(flags.Arg(1), widened(eight))
}

// narrowFiles gives the file of the small board that each of the ten is most like.
var narrowFiles = [board.MaxFiles]int{0, 1, 2, 3, 3, 4, 4, 5, 6, 7}

// blends makes the two pieces that the small board lacks out of those that it has.
var blends = map[board.Kind][board.Kinds]float64{
	board.Archbishop: {board.Queen: 0.4, board.Bishop: 0.5, board.Knight: 0.5},
	board.Chancellor: {board.Queen: 0.5, board.Rook: 0.4, board.Knight: 0.5},
}

func widened(eight *nnue.Network) *nnue.Network {
	ten := nnue.New(nnue.NewShape(board.MaxFiles))
	copy(ten.Rows[ten.MenRows():], eight.Rows[eight.MenRows():])
	// The one bucket is the mean of those for a king on b1, d1 and d4.
	kings := [...]board.Square{board.SquareAt(1, 0), board.SquareAt(3, 0), board.SquareAt(3, 3)}
	for piece := board.PieceOf(board.White, board.Pawn); piece <= board.PieceOf(board.Black, board.King); piece++ {
		blend, mixed := blends[piece.Kind()]
		if !mixed {
			blend[piece.Kind()] = 1
		}
		for square := range ten.PieceRows() {
			file, rank := square%board.MaxFiles, square/board.MaxFiles
			narrow := board.SquareAt(narrowFiles[file], rank)
			var sum [nnue.Width]float64
			for _, king := range kings {
				if piece == board.PieceOf(board.White, board.King) && file < board.MaxFiles/2 {
					king = narrow
				}
				for kind, share := range blend {
					for i, weight := range &eight.Rows[eight.View(board.White, king).Man(board.PieceOf(piece.Color(), board.Kind(kind)), narrow)] {
						sum[i] += share * float64(weight) / float64(len(kings))
					}
				}
			}
			for i, weight := range &sum {
				ten.Rows[ten.View(board.White, 0).Man(piece, board.SquareAt(file, rank))][i] = int16(math.Round(weight))
			}
		}
	}
	return ten
}
