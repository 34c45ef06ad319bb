package search

import "github.com/backrank/backrank/engine/internal/board"

const correctionBits = 13

// A correctionHistory holds the evaluation's usual error, by side to move, for a pawn structure and
// for the squares of each player's pieces.
type correctionHistory [2][3][1 << correctionBits]stat

func (h *correctionHistory) of(b *board.Board) (pawns, white, black *stat) {
	const drop = 64 - correctionBits
	c := &h[b.Turn()]
	return &c[0][b.PawnKey()>>drop], &c[1][b.Side(board.White).Without(b.Pawns()).Hash()>>drop],
		&c[2][b.Side(board.Black).Without(b.Pawns()).Hash()>>drop]
}

func (h *correctionHistory) correction(b *board.Board) int {
	pawns, white, black := h.of(b)
	return (3*int(*pawns) + 2*int(*white) + 2*int(*black)) / 1024
}

func (h *correctionHistory) update(b *board.Board, miss, depth int) {
	bonus := min(max(3*miss*depth, -historyLimit/4), historyLimit/4)
	pawns, white, black := h.of(b)
	pawns.update(bonus)
	white.update(bonus)
	black.update(bonus)
}
