package board

// LoneMove finds, without generating any moves, the move to a square by the only piece of a kind
// among some squares that can go there. It gives up on all that needs thought: a check, a pin, two
// candidates, a king, a promotion and en passant. So false does not mean that there is no such move.
func (b *Board) LoneMove(kind Kind, among Set, to Square) (Move, bool) {
	us, occupied := b.Turn(), b.Occupied()
	if b.checkers.Any() || kind == King || !b.rules.all.Without(b.Side(us)).Has(to) || kind == Pawn && homeRanks.Has(to) {
		return 0, false
	}
	var origins Set
	if kind != Pawn || occupied.Has(to) {
		origins = Attacks(PieceOf(us.Other(), kind), to, occupied)
	} else if origins = SetOf(to).Forward(us.Other()); origins.Without(occupied).Meets(thirdRanks[us]) {
		origins = origins.Forward(us.Other())
	}
	origins = origins.And(among).And(b.OfKind(kind)).And(b.Side(us))
	if !origins.Any() || origins.Rest().Any() || origins.Meets(b.pinned) {
		return 0, false
	}
	return newMove(origins.First(), to, NoKind), true
}
