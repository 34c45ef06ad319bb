package eval

import "github.com/backrank/backrank/engine/internal/board"

// scale says how much of its advantage the side that is ahead can hope to keep, out of fullScale.
func (e *Evaluator) scale(b *board.Board, whiteLead int) int {
	ahead := oneIf(whiteLead < 0 || whiteLead == 0 && b.Turn() == board.Black)
	strong, weak := &e.sides[ahead], &e.sides[ahead^1]
	if strong.phase > 6 {
		return fullScale
	}
	pawns, bishops := strong.pawns.Count(), b.OfKind(board.Bishop)
	pieces := b.Side(strong.color).Without(strong.pawns).Without(board.SetOf(strong.king))
	switch {
	case pawns == 0 && (strong.phase <= 1 || strong.phase == 2 && !pieces.Without(b.OfKind(board.Knight)).Any()):
		return 1
	case pawns == 0 && strong.phase-weak.phase <= 1:
		return fullScale / 6
	case !pieces.Without(bishops).Any() && strong.cornerHolds(b, weak, pieces):
		return 1
	case strong.phase == 1 && weak.phase == 1 && bishops.Count() == 2 && bishops.And(board.DarkSquares).Count() == 1:
		return min(fullScale/4+4*pawns, fullScale)
	case strong.phase == weak.phase && strong.phase > 0:
		return min(fullScale*5/8+6*pawns, fullScale)
	}
	return fullScale
}

// cornerHolds reports whether all of a player's pawns are on one edge file, with the enemy king at
// a corner from which the bishops cannot drive it.
func (s *side) cornerHolds(b *board.Board, them *side, bishops board.Set) bool {
	if !s.pawns.Any() {
		return false
	}
	pawn := s.pawns.First()
	corner := board.SquareAt(pawn.File(), them.color.HomeRank())
	if corner.IsDark() {
		bishops = bishops.And(board.DarkSquares)
	} else {
		bishops = bishops.Without(board.DarkSquares)
	}
	return fromEdge(b, pawn) == 0 && !s.pawns.Without(board.FileSet(pawn.File())).Any() &&
		!bishops.Any() && distance(them.king, corner) <= 1
}

// hunt scores, from White's point of view, a position in which a lone king can be mated by force,
// and is zero for any other. All that counts then is to push it to a corner and bring the other king up.
func (e *Evaluator) hunt(b *board.Board) int {
	for c := range e.sides {
		hunter, prey := &e.sides[c], &e.sides[c^1]
		if prey.phase > 0 || prey.pawns.Any() || hunter.phase < 2 {
			continue
		}
		own := b.Side(hunter.color)
		bishops := b.OfKind(board.Bishop).And(own)
		toCorner := fromEdge(b, prey.king) + min(prey.king.Rank(), board.Ranks-1-prey.king.Rank())
		switch {
		case hunter.phase > 2 || own.Meets(b.Straights()):
		case !bishops.Any() || !b.CanMate(hunter.color):
			return 0
		case bishops.Count() == 1:
			toCorner = 3 * toBishopCorner(b, prey.king, bishops.First())
		}
		apart := abs(hunter.king.File()-prey.king.File()) + abs(hunter.king.Rank()-prey.king.Rank())
		score := 1500 + 300*(hunter.phase+hunter.pawns.Count()) - 30*toCorner - 15*apart
		for leapers := b.Leapers().And(own); leapers.Any(); leapers = leapers.Rest() {
			score -= 6 * distance(leapers.First(), prey.king)
		}
		return score * (1 - 2*c)
	}
	return 0
}

// toBishopCorner measures the way to the nearer corner of the bishop's colour, the only kind in
// which bishop and knight can force mate.
func toBishopCorner(b *board.Board, king, bishop board.Square) int {
	file, rank := king.File(), king.Rank()
	if !bishop.IsDark() {
		file = lastFile(b) - file
	}
	return min(file+rank, lastFile(b)-file+board.Ranks-1-rank)
}
