package eval

import (
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

// shelterRanks is how many distances of a pawn from its king are told apart. The last means none near.
const shelterRanks = 6

// A cover lists the weights for the pawns, own and enemy, on the three files around a king.
type cover [6]int

func (c *cover) worth() (middle int) {
	for _, weight := range c {
		middle += weights[weight].weight().Middle
	}
	return middle
}

func (s *side) coverAt(b *board.Board, them *side, king board.Square) (c cover) {
	for i := range 3 {
		file := inland(b, king.File()) + i - 1
		own, enemy := s.nearest(s.pawns, king, file), s.nearest(them.pawns, king, file)
		c[2*i] = shelter + oneIf(file == king.File())*shelterRanks + own
		c[2*i+1] = storm + oneIf(enemy == own+1)*shelterRanks + enemy
	}
	return c
}

// nearest counts the ranks from the king forward to the first of those pawns on a file.
func (s *side) nearest(pawns board.Set, king board.Square, file int) int {
	nearest := shelterRanks - 1
	for set := pawns.And(board.FileSet(file)); set.Any(); set = set.Rest() {
		if ahead := s.rank(set.First()) - s.rank(king); ahead >= 0 {
			nearest = min(nearest, ahead)
		}
	}
	return nearest
}

// landings returns where king and rook land on one side, if that castling can ever be played.
func (s *side) landings(b *board.Board, wing variants.Side) (rook, kingTo, rookTo board.Square, ok bool) {
	if rook = b.Right(s.color, wing); rook == board.NoSquare {
		return rook, rook, rook, false
	}
	kingTo, rookTo = b.CastlingSquares(s.king, rook)
	return rook, kingTo, rookTo, kingTo != rookTo
}

// addKingPlace credits a king with the best pawn cover among its own square and those it can castle to.
func (s *side) addKingPlace(b *board.Board, them *side) {
	s.add(kingRank+s.rank(s.king), 1)
	s.add(kingFile+fromEdge(b, s.king), 1)
	s.add(kingToPawns, s.stepsTo(s.pawns))
	s.add(kingToPawns+1, s.stepsTo(them.pawns.Without(them.attacks[board.Pawn])))
	best := s.coverAt(b, them, s.king)
	for wing := range variants.Side(2) {
		if _, kingTo, _, ok := s.landings(b, wing); ok {
			if there := s.coverAt(b, them, kingTo); there.worth() > best.worth() {
				best = there
			}
		}
	}
	for _, weight := range best {
		s.add(weight, 1)
	}
}

// stepsTo counts the king's steps to the nearest of some squares, or none if there are none.
func (s *side) stepsTo(targets board.Set) int {
	steps := 6 * oneIf(targets.Any())
	for ; targets.Any(); targets = targets.Rest() {
		steps = min(steps, distance(s.king, targets.First()))
	}
	return steps
}

// addCastling values the rights, less the pieces that must move before the nearer one can be used.
func (s *side) addCastling(b *board.Board) {
	rights, fewest := 0, board.MaxFiles
	for wing := range variants.Side(2) {
		if rook, kingTo, rookTo, ok := s.landings(b, wing); ok {
			way := board.Between(s.king, kingTo).Or(board.Between(rook, rookTo)).Or(board.SetOf(kingTo)).Or(board.SetOf(rookTo))
			fewest = min(fewest, way.And(b.Occupied()).Without(board.SetOf(s.king).Or(board.SetOf(rook))).Count())
			rights++
		}
	}
	if rights > 0 {
		s.add(castlingRights+rights-1, 1)
		s.add(castlingBlocked, fewest)
	}
}

// camps holds, by colour, the five ranks on a player's own side.
var camps = [2]board.Set{board.RankSet(5).Front(board.Black), board.RankSet(2).Front(board.White)}

// addKingSafety charges a player for the attack on their king.
func (s *side) addKingSafety(b *board.Board, them *side) {
	if them.phase == 0 {
		return
	}
	enemies := b.Side(them.color)
	heavy := oneIf(them.attacks[board.Queen].Or(them.attacks[board.Chancellor]).Or(them.attacks[board.Archbishop]).Any())
	holes := them.attacked.Without(s.attacked2).Without(s.attacked.Without(s.attacks[board.King].Or(s.attacks[board.Queen])))
	besiegers := min(s.besiegers, mostAttackers)
	s.add(zonePressure+heavy*(mostAttackers+1)+besiegers, s.pressure)
	weak := holes.And(s.zone).Count()
	s.add(zoneHoles+besiegers, weak)
	danger := besiegers*besiegers + s.pressure + 3*weak

	leaps := board.KnightAttacks(s.king)
	diagonals, straights := board.BishopAttacks(s.king, b.Occupied()), board.RookAttacks(s.king, b.Occupied())
	lines := diagonals.Or(straights).And(b.All())
	s.add(kingExposure, heavy*lines.Without(b.Side(s.color)).Count())

	safe := b.All().Without(s.attacked).Or(holes.And(them.attacked2))
	for m, from := range &[movers]board.Set{leaps, diagonals, straights, leaps.Or(diagonals), leaps.Or(straights), lines} {
		if checks := from.And(them.attacks[int(board.Knight)+m]).Without(enemies); checks.Meets(safe) {
			s.add(safeCheck+m, min(checks.And(safe).Count(), 2))
			danger += 10
		} else if checks.Any() {
			s.add(unsafeCheck, 1)
			danger += 2
		}
	}

	file := board.FileSet(inland(b, s.king.File()))
	flank := file.Or(file.Beside()).And(camps[s.color&1])
	raids := flank.And(them.attacked).Count() + flank.And(them.attacked2).Count()
	s.add(flankAttacks, raids)
	s.add(flankDefence, flank.And(s.attacked).Count()-10)

	// The signs of an attack are worth more together than apart.
	danger = min(danger+raids/2+max(3-s.pawns.And(s.zone).Count(), 0)*2, 64)
	s.add(kingDanger+heavy, danger*danger/32)
}
