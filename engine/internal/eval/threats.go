package eval

import "github.com/backrank/backrank/engine/internal/board"

// addThreats credits a player for the enemy pieces and squares that they attack.
func (s *side) addThreats(b *board.Board, them *side) {
	enemies := b.Side(them.color).Without(board.SetOf(them.king))
	pieces := enemies.Without(them.pawns)
	guarded := them.attacks[board.Pawn].Or(them.attacked2.Without(s.attacked2))
	weak := enemies.And(s.attacked).Without(guarded)

	s.addVictims(b, pawnThreat, pieces.And(s.attacks[board.Pawn]))
	s.addVictims(b, minorThreat, pieces.Or(weak).And(s.attacks[board.Knight].Or(s.attacks[board.Bishop])))
	s.addVictims(b, rookThreat, weak.And(s.attacks[board.Rook]))
	s.add(kingThreat, oneIf(weak.Meets(s.attacks[board.King])))
	if loose := weak.Without(them.attacked); loose.Any() {
		s.add(hanging, loose.And(them.pawns).Count())
		s.add(hanging+1, loose.And(pieces).Count())
	}

	safe := s.attacked.Or(b.All().Without(them.attacked)).Without(them.attacks[board.Pawn])
	pushed := s.pawns.Forward(s.color).Without(b.Occupied()).And(safe)
	s.add(pushThreat, pushed.Forward(s.color).Beside().And(pieces).Count())
	for queens := b.OfKind(board.Queen).And(enemies); queens.Any(); queens = queens.Rest() {
		queen, posts := queens.First(), b.All().Without(guarded.Or(s.pawns))
		lines := board.BishopAttacks(queen, b.Occupied()).And(s.attacks[board.Bishop]).
			Or(board.RookAttacks(queen, b.Occupied()).And(s.attacks[board.Rook]))
		s.add(queenThreat, board.KnightAttacks(queen).And(s.attacks[board.Knight]).And(posts).Count())
		s.add(queenThreat+1, lines.And(s.attacked2).And(posts).Count())
	}
	s.add(restricted, them.attacked.And(s.attacked).Without(guarded).Count())
	s.add(space, s.pawns.Front(them.color).And(safe).Count()*s.phase/8)
}

func (s *side) addVictims(b *board.Board, threat int, targets board.Set) {
	for ; targets.Any(); targets = targets.Rest() {
		s.add(threat+victim(b.At(targets.First()).Kind()), 1)
	}
}
