package eval

import (
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

const structureBits = 14

// A structure is the part of an evaluation that pawns, kings and castling rights alone decide.
type structure struct {
	key     uint64
	sum     pair
	passers board.Set
}

func structureKey(b *board.Board) uint64 {
	var squares uint64
	for c := range board.Color(2) {
		squares = squares<<24 | uint64(b.King(c))<<16 | uint64(b.Right(c, variants.Low))<<8 | uint64(b.Right(c, variants.High))
	}
	return b.PawnKey() ^ squares*0x9e3779b97f4a7c15
}

// addStructure comes first in an evaluation. It returns both players' passed pawns.
func (e *Evaluator) addStructure(b *board.Board) board.Set {
	white, black := &e.sides[board.White], &e.sides[board.Black]
	key := structureKey(b)
	known := &e.structures[key>>(64-structureBits)]
	if known.key != key || white.uses != nil {
		passers := white.addPawns(b, black).Or(black.addPawns(b, white))
		white.addKingPlace(b, black)
		black.addKingPlace(b, white)
		*known = structure{key, white.sum - black.sum, passers}
	}
	white.sum, black.sum = known.sum, 0
	return known.passers
}

func (s *side) addPawns(b *board.Board, them *side) (passers board.Set) {
	opposed, behindOwn := them.pawns.Front(them.color), s.pawns.Front(them.color)
	passers = s.pawns.Without(opposed.Or(opposed.Beside()).Or(behindOwn))
	abreast := s.pawns.Beside()
	// A pawn is backward when no neighbour can come up to cover a step that the enemy guards.
	coverable := abreast.Or(abreast.Front(s.color))
	held := them.attacks[board.Pawn].Or(them.pawns).Forward(them.color)
	neighboured := coverable.Or(abreast.Front(them.color))

	s.add(material, s.pawns.Count())
	s.add(wideMaterial, s.pawns.Count()*oneIf(b.Variant().Files() == board.MaxFiles))
	s.add(doubled, s.pawns.And(behindOwn).Count())
	for set := s.pawns; set.Any(); set = set.Rest() {
		sq := set.First()
		steps, exposed := s.rank(sq)-1, oneIf(!opposed.Has(sq))
		s.add(pawnSquare+steps*edgeFiles+fromEdge(b, sq), 1)
		s.add(supported+steps, oneIf(s.attacks[board.Pawn].Has(sq)))
		s.add(phalanx+steps, oneIf(abreast.Has(sq)))
		switch {
		case !neighboured.Has(sq):
			s.add(isolated+exposed, 1)
		case !coverable.Has(sq) && held.Has(sq):
			s.add(backward+exposed, 1)
		}
		if passers.Has(sq) {
			stop := board.Ahead(sq, s.color)
			s.add(passed+steps, 1)
			s.add(passedFile, fromEdge(b, sq))
			s.add(passedOwnKing+steps, min(distance(s.king, stop), 5)-3)
			s.add(passedEnemyKing+steps, min(distance(them.king, stop), 5)-3)
		} else if exposed == 1 && s.outnumbers(them, sq) {
			s.add(candidate+steps, 1)
		}
	}
	return passers
}

// outnumbers reports whether a pawn has as many helpers beside or behind it as there are enemy
// pawns waiting for it on the next files.
func (s *side) outnumbers(them *side, sq board.Square) bool {
	beside := board.SetOf(sq).Beside()
	return beside.Or(beside.Front(them.color)).And(s.pawns).Count() >= beside.Front(s.color).And(them.pawns).Count()
}

// addPasserPaths judges what stands in the way of each passed pawn.
func (s *side) addPasserPaths(b *board.Board, them *side, passers board.Set) {
	runaway := false
	for ; passers.Any(); passers = passers.Rest() {
		sq := passers.First()
		steps, stop, path := s.rank(sq)-1, board.Ahead(sq, s.color), board.SetOf(sq).Front(s.color)
		switch {
		case b.At(stop) != board.NoPiece:
			s.add(passedBlocked+steps, 1)
		case !path.Meets(them.attacked.Or(b.Side(them.color))):
			s.add(passedCanRun+steps, 1)
		case !them.attacked.Has(stop) || s.attacked.Has(stop):
			s.add(passedCanStep+steps, 1)
		}
		if them.phase == 0 && !path.Meets(b.Occupied()) {
			goal := board.SquareAt(sq.File(), them.color.HomeRank())
			runaway = runaway || min(distance(sq, goal), 5) < distance(them.king, goal)-oneIf(b.Turn() == them.color)
		}
	}
	s.add(unstoppable, oneIf(runaway))
}
