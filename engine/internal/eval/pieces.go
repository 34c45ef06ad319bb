package eval

import "github.com/backrank/backrank/engine/internal/board"

// enemyHalf holds, by colour, the four ranks on the opponent's side.
var enemyHalf = [2]board.Set{board.RankSet(3).Front(board.White), board.RankSet(4).Front(board.Black)}

// addPieces judges every piece from knight to queen, and records what each attacks.
func (s *side) addPieces(b *board.Board, them *side) {
	own, occupied, all := b.Side(s.color), b.Occupied(), b.All()
	stuck := s.pawns.And(occupied.Forward(them.color))
	area := all.Without(them.attacks[board.Pawn].Or(stuck).Or(board.SetOf(s.king)))
	// A slider sees through those behind which it forms a battery.
	pastDiagonals := occupied.Without(own.And(b.Diagonals()).And(b.Straights()))
	pastStraights := occupied.Without(own.And(b.Straights()))
	wide, pawns := oneIf(b.Variant().Files() == board.MaxFiles), s.pawns.Count()

	for set := own.Without(s.pawns.Or(board.SetOf(s.king))); set.Any(); set = set.Rest() {
		sq := set.First()
		kind := b.At(sq).Kind()
		var attacks board.Set
		switch kind {
		case board.Knight:
			attacks = board.KnightAttacks(sq)
			s.addMinor(b, them, sq, kind)
		case board.Bishop:
			attacks = board.BishopAttacks(sq, pastDiagonals)
			s.addMinor(b, them, sq, kind)
			s.addBishop(b, sq, stuck)
		case board.Rook:
			attacks = board.RookAttacks(sq, pastStraights)
			if file := board.FileSet(sq.File()); !file.Meets(s.pawns) {
				s.add(openFile+oneIf(file.Meets(them.pawns)), 1)
			}
		default:
			attacks = board.Attacks(b.At(sq), sq, occupied)
		}
		attacks = attacks.And(all)
		s.attacks[kind] = s.attacks[kind].Or(attacks)
		s.attacked2 = s.attacked2.Or(s.attacked.And(attacks))
		s.attacked = s.attacked.Or(attacks)
		s.phase += phases[kind]

		m, reach := mover(kind), attacks.And(area)
		s.add(material+victim(kind), 1)
		s.add(wideMaterial+victim(kind), wide)
		s.add(perOwnPawn+m, pawns-5)
		s.add(pieceRank+m*board.Ranks+s.rank(sq), 1)
		s.add(pieceFile+m*edgeFiles+fromEdge(b, sq), 1)
		s.add(fromOwnKing+m, distance(sq, s.king)-3)
		s.add(fromEnemyKing+m, distance(sq, them.king)-5)
		s.add(forwardReach+m, reach.And(enemyHalf[s.color&1]).Count())
		moves := reach.Count()
		s.add(mobility+m, moves-crampedBelow)
		if moves < crampedBelow {
			s.add(cramped+m*crampedBelow+moves, 1)
		}
		if near := attacks.And(them.zone); near.Any() {
			squares := near.Count()
			them.besiegers++
			them.pressure += squares
			s.add(zoneAttacks+m, squares)
		}
	}

	bishops := b.OfKind(board.Bishop).And(own)
	s.add(bishopPair, oneIf(bishops.Meets(board.DarkSquares) && bishops.Without(board.DarkSquares).Any()))
	s.add(openAdjustment, oneIf(b.Swaps().Meets(own)))
}

func (s *side) addMinor(b *board.Board, them *side, sq board.Square, kind board.Kind) {
	at := board.SetOf(sq)
	s.add(behindPawn, oneIf(at.Forward(s.color).Meets(b.Pawns())))
	if s.rank(sq) >= 3 && at.Meets(s.attacks[board.Pawn]) && !at.Beside().Front(s.color).Meets(them.pawns) {
		s.add(outpost+mover(kind), 1)
	}
}

func (s *side) addBishop(b *board.Board, sq board.Square, stuck board.Set) {
	sameColor := s.pawns.And(board.DarkSquares)
	if !sq.IsDark() {
		sameColor = s.pawns.Without(board.DarkSquares)
	}
	s.add(bishopPawns, sameColor.Count())
	s.add(bishopPawns+1, sameColor.And(stuck).Count())

	// A bishop that starts in a corner has one way out, and its own pawn stands in it.
	if s.rank(sq) == 0 && fromEdge(b, sq) == 0 {
		if gate := board.PawnAttacks(s.color, sq).And(s.pawns); gate.Any() {
			s.add(corneredBishop+oneIf(gate.Meets(stuck)), 1)
		}
	}
}
