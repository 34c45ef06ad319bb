package search

import "github.com/backrank/backrank/engine/internal/board"

// values are rough worths, for ordering captures and counting exchanges.
var values = [board.Kinds]int{
	board.Pawn: 100, board.Knight: 350, board.Bishop: 350, board.Rook: 550,
	board.Archbishop: 900, board.Chancellor: 1000, board.Queen: 1050,
}

// isNoisy reports whether a move captures or makes a queen.
func isNoisy(b *board.Board, m board.Move) bool {
	return b.Captured(m) != board.NoPiece || m.Promotion() == board.Queen
}

// gains reports whether a move wins at least so much when both sides go on capturing on its
// square, cheapest piece first, for as long as it pays. Pins are ignored.
func gains(b *board.Board, m board.Move, least int) bool {
	if m.IsCastling() || m.IsAdjustment() {
		return least <= 0
	}
	to, standing := m.To(), b.At(m.From()).Kind()
	surplus := values[b.Captured(m).Kind()] - least
	if promoted := m.Promotion(); promoted != board.NoKind {
		surplus, standing = surplus+values[promoted]-values[board.Pawn], promoted
	}
	if surplus < 0 || surplus >= values[standing] {
		return surplus >= 0
	}

	occupied := b.Occupied().Without(board.SetOf(m.From()))
	attackers := b.Attackers(to, occupied)
	// Each turn begins with the side that has just captured content, by surplus.
	for taker := b.Turn().Other(); ; taker = taker.Other() {
		attackers = attackers.And(occupied)
		own := attackers.And(b.Side(taker))
		surplus = values[standing] - surplus - 1
		if !own.Any() || surplus < 0 {
			return taker != b.Turn()
		}
		for standing = board.Pawn; !own.Meets(b.OfKind(standing)); {
			standing++
		}
		if standing == board.King {
			return attackers.Meets(b.Side(taker.Other())) == (taker != b.Turn())
		}
		occupied = occupied.Without(board.SetOf(own.And(b.OfKind(standing)).First()))
		if standing != board.Knight {
			attackers = attackers.Or(board.BishopAttacks(to, occupied).And(b.Diagonals())).
				Or(board.RookAttacks(to, occupied).And(b.Straights()))
		}
	}
}
