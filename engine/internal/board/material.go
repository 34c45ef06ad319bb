package board

// CanMate reports whether a player has mating material: whether any series of legal moves, however
// foolish, could end in their checkmating, as far as the pieces alone can tell.
func (b *Board) CanMate(c Color) bool {
	own := b.Side(c).Without(SetOf(b.King(c)))
	theirs := b.Side(c.Other()).Without(SetOf(b.King(c.Other())))
	bishops := b.OfKind(Bishop)
	switch {
	case !own.Any():
		return false
	case own.Meets(b.pawns.Or(b.straights)):
		return true
	case !own.Rest().Any() && own.Meets(b.OfKind(Knight)):
		// A lone knight needs an enemy piece to hem the king in, and a queen would always take it.
		return theirs.Without(b.OfKind(Queen)).Any()
	case !own.Without(bishops).Any():
		bothColors := bishops.Meets(DarkSquares) && bishops.Without(DarkSquares).Any()
		return bothColors || theirs.Meets(b.pawns.Or(b.leapers))
	}
	return true
}
