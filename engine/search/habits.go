package search

import (
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

// leaning is how much a weaker level likes a move before it calculates, in hundredths of a pawn.
// Misjudging positions would by itself make aimless play. Habits of about the same size make it a
// weak player's instead: develop, castle, leave a piece where it is, and get on with the game.
func (h *handicap) leaning(b *board.Board, m board.Move, played []board.Move) int {
	return habits(b, m, played) * h.noise / 6
}

// habits counts in sixths of the level's noise.
func habits(b *board.Board, m board.Move, played []board.Move) (liking int) {
	us, kind := b.Turn(), b.At(m.From()).Kind()
	switch {
	case m.IsCastling():
		return 5
	case b.IsNoisy(m) || kind == board.Pawn:
		return min(b.HalfMoves()/3, 5)
	}

	for side := range variants.Side(2) {
		if rook := b.Right(us, side); rook != board.NoSquare && (kind == board.King || m.From() == rook) {
			liking -= 2
		}
	}
	if kind != board.King && kind != board.Rook && b.Pieces(us).Count() > 3 {
		eagerness := 1 + 2*oneIf(kind == board.Knight || kind == board.Bishop)
		liking += eagerness * (oneIf(m.From().Rank() == us.HomeRank()) - oneIf(m.To().Rank() == us.HomeRank()))
	}

	// The piece is followed back through the player's last few moves.
	const remembered = 4
	for back, at := 2, m.From(); back <= min(2*remembered, len(played)); back += 2 {
		if earlier := played[len(played)-back]; earlier.To() == at {
			at = earlier.From()
			liking -= oneIf(back == 2) + 6*oneIf(at == m.To())
		}
	}
	return liking
}
