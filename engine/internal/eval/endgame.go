package eval

import "github.com/backrank/backrank/engine/internal/board"

// forcesMate reports whether some pieces can mate a lone king against its will.
func forcesMate(b *board.Board, pieces board.Set) bool {
	bishops := pieces.And(b.Diagonals())
	return pieces.Meets(b.Straights()) || bishops.Any() && pieces.Meets(b.Leapers()) ||
		bishops.Meets(board.DarkSquares) && bishops.Without(board.DarkSquares).Any() || pieces.Count() >= 3 && !bishops.Any()
}

// cannotWin reports whether a player has neither the pieces to mate nor a pawn that can become one.
func cannotWin(b *board.Board, c board.Color) bool {
	own, pawns := b.Pieces(c), b.Pawns().And(b.Side(c))
	if forcesMate(b, own) {
		return false
	}
	if !pawns.Any() {
		return true
	}
	// A king in the corner stops any number of pawns on an edge file, unless something can drive it out.
	file := pawns.First().File()
	corner, drivers := board.SquareAt(file, c.Other().HomeRank()), own.And(board.DarkSquares)
	if !corner.IsDark() {
		drivers = own.Without(board.DarkSquares)
	}
	return (file == 0 || file == lastFile(b)) && !pawns.Without(board.FileSet(file)).Any() &&
		!drivers.Any() && !own.Meets(b.Leapers()) && distance(b.King(c.Other()), corner) <= 1
}

func lastFile(b *board.Board) int { return b.Variant().Files() - 1 }

// distance counts a king's steps between two squares.
func distance(a, b board.Square) int { return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank())) }

func abs(n int) int { return max(n, -n) }
