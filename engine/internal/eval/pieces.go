package eval

import (
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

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
	outposts := s.attacks[board.Pawn].Without(camps[s.color&1].Forward(them.color).Forward(them.color)).
		Without(them.pawns.Front(them.color).Beside())
	wide, pawns := oneIf(b.Variant().Files() == board.MaxFiles), s.pawns.Count()

	for set := own.Without(s.pawns.Or(board.SetOf(s.king))); set.Any(); set = set.Rest() {
		sq := set.First()
		kind := b.At(sq).Kind()
		var attacks board.Set
		switch kind {
		case board.Knight:
			attacks = board.KnightAttacks(sq)
			s.addMinor(b, sq, kind, outposts)
			s.add(nearOutpost, oneIf(attacks.Without(own).Meets(outposts)))
		case board.Bishop:
			attacks = board.BishopAttacks(sq, pastDiagonals)
			s.addMinor(b, sq, kind, outposts)
			s.addBishop(b, sq, stuck)
		case board.Rook:
			attacks = board.RookAttacks(sq, pastStraights)
			if file := board.FileSet(sq.File()); !file.Meets(s.pawns) {
				s.add(openFile+oneIf(file.Meets(them.pawns)), 1)
			} else if s.kingTraps(b, sq) && attacks.And(area).Count() <= 3 {
				s.add(trappedRook+oneIf(b.Right(s.color, variants.Low) == sq || b.Right(s.color, variants.High) == sq), 1)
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

func (s *side) addMinor(b *board.Board, sq board.Square, kind board.Kind, outposts board.Set) {
	s.add(behindPawn, oneIf(board.SetOf(sq).Forward(s.color).Meets(b.Pawns())))
	s.add(outpost+mover(kind), oneIf(outposts.Has(sq)))
}

// kingTraps reports whether the king stands between a rook and the middle of their home rank.
func (s *side) kingTraps(b *board.Board, rook board.Square) bool {
	return s.rank(s.king) == 0 && s.rank(rook) <= 1 && (2*s.king.File() < lastFile(b)) == (rook.File() < s.king.File())
}

func (s *side) addBishop(b *board.Board, sq board.Square, stuck board.Set) {
	sameColor := s.pawns.And(board.DarkSquares)
	if !sq.IsDark() {
		sameColor = s.pawns.Without(board.DarkSquares)
	}
	s.add(bishopPawns, sameColor.Count())
	s.add(bishopPawns+1, sameColor.And(stuck).Count())
	middle := board.FileSet(lastFile(b) / 2)
	centre := middle.Or(middle.East()).And(camps[board.White]).And(camps[board.Black])
	s.add(longDiagonal, oneIf(board.BishopAttacks(sq, b.Pawns()).And(centre).Rest().Any()))

	// A bishop that starts in a corner has one way out, and its own pawn stands in it.
	if s.rank(sq) == 0 && fromEdge(b, sq) == 0 {
		if gate := board.PawnAttacks(s.color, sq).And(s.pawns); gate.Any() {
			s.add(corneredBishop+oneIf(gate.Meets(stuck)), 1)
		}
	}
}
