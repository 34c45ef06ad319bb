package material

import "github.com/backrank/backrank/engine"

// PiecesAlong lists the occupied squares in one direction from a square, nearest first.
func PiecesAlong(p engine.Position, from engine.Square, files, ranks int) []engine.Square {
	var found []engine.Square
	file, rank := from.File()+files, from.Rank()+ranks
	for ; file >= 0 && file < p.Variant().Files() && rank >= 0 && rank < engine.Ranks; file, rank = file+files, rank+ranks {
		if s := engine.SquareAt(file, rank); p.At(s) != engine.NoPiece {
			found = append(found, s)
		}
	}
	return found
}

// Slides reports whether a kind of piece moves along diagonals, or else along ranks and files.
func Slides(kind engine.Kind, diagonally bool) bool {
	if diagonally {
		return kind == engine.Bishop || kind == engine.Archbishop || kind == engine.Queen
	}
	return kind == engine.Rook || kind == engine.Chancellor || kind == engine.Queen
}
