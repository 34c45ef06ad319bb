package board

import "math/rand/v2"

// The numbers whose exclusive or is a position's key. The seed is fixed, so that a search visits
// the same nodes on every run.
var (
	pieceKeys [Pieces][Squares]uint64
	// rightKeys and passantKeys are 0 at NoSquare, so that absence needs no branch.
	rightKeys   [Squares]uint64
	passantKeys [Squares]uint64
	swapKeys    [Squares]uint64
	blackKey    uint64
)

func init() {
	source := rand.NewPCG(960, 518)
	for s := range NoSquare {
		for piece := PieceOf(White, Pawn); piece <= PieceOf(Black, King); piece++ {
			pieceKeys[piece][s] = source.Uint64()
		}
		rightKeys[s], passantKeys[s], swapKeys[s] = source.Uint64(), source.Uint64(), source.Uint64()
	}
	blackKey = source.Uint64()
}
