package board

// CastlingSquares returns where a king and rook that can castle together land.
func (b *Board) CastlingSquares(king, rook Square) (kingTo, rookTo Square) {
	plan := &b.rules.castlings[king.File()][rook.File()]
	return SquareAt(int(plan.kingTo), king.Rank()), SquareAt(int(plan.rookTo), king.Rank())
}

// canCastle is the quick form of the castling rule, for a king that is not in check.
func (b *Board) canCastle(king, rook Square, occupied Set) bool {
	plan := &b.rules.castlings[king.File()][rook.File()]
	if !plan.hasRoom || filesOnRank(plan.mustBeEmpty, king.Rank()).Meets(occupied) {
		return false
	}
	for crossed := filesOnRank(plan.kingCrosses, king.Rank()); crossed.Any(); crossed = crossed.Rest() {
		if !b.safe(crossed.First(), occupied) {
			return false
		}
	}
	kingTo, rookTo := b.CastlingSquares(king, rook)
	return b.safe(kingTo, occupied.Without(SetOf(king).Or(SetOf(rook))).Or(SetOf(rookTo)))
}

// followsDoubleStep reports whether the last move could have been a pawn's double step over s.
func (b *Board) followsDoubleStep(s Square) bool {
	them := b.turn.Other()
	return s.Rank() == [...]int{2, Ranks - 3}[them] && b.At(Ahead(s, them)) == PieceOf(them, Pawn) &&
		b.At(s) == NoPiece && b.At(Ahead(s, b.turn)) == NoPiece
}

// offerEnPassant notes the square that a pawn has just crossed, if the mover can capture there.
func (b *Board) offerEnPassant(s Square) {
	if b.enPassantTakers(s).Any() {
		b.passant = s
		b.key ^= passantKeys[s%Squares]
	}
}

// enPassantTakers tries each capture in full: two pawns leave one rank, which pins do not foresee.
func (b *Board) enPassantTakers(s Square) Set {
	var takers Set
	them := b.turn.Other()
	for pawns := PawnAttacks(them, s).And(b.pawns).And(b.Side(b.turn)); pawns.Any(); pawns = pawns.Rest() {
		taker := SetOf(pawns.First())
		if b.safe(b.King(b.turn), b.Occupied().Without(taker.Or(SetOf(Ahead(s, them)))).Or(SetOf(s))) {
			takers = takers.Or(taker)
		}
	}
	return takers
}

// setSwaps keeps those of the unmoved pieces that are a bishop and a partner side by side.
func (b *Board) setSwaps(unmoved Set) {
	unmoved = unmoved.And(RankSet(White.HomeRank()).And(b.colors[White]).Or(RankSet(Black.HomeRank()).And(b.colors[Black])))
	bishops := unmoved.And(b.OfKind(Bishop))
	partners := bishops.Beside().And(unmoved).Without(bishops)
	open := partners.Or(partners.Beside().And(bishops))
	for changed := open.Xor(b.swaps); changed.Any(); changed = changed.Rest() {
		b.key ^= swapKeys[changed.First()]
	}
	b.swaps = open
}

// addAdjustments relies on a swap leaving every square as full as it was: the king is safe
// afterwards if it is safe now, or, when it is the partner, on the bishop's square.
func (b *Board) addAdjustments(o *Options, partners Set) {
	king, open := b.King(b.turn), b.swaps.And(b.Side(b.turn))
	bishops := open.And(b.OfKind(Bishop))
	partners = partners.And(open).Without(bishops)
	for ; bishops.Any(); bishops = bishops.Rest() {
		bishop := bishops.First()
		for near := SetOf(bishop).Beside().And(partners); near.Any(); near = near.Rest() {
			partner := near.First()
			if partner == king && b.safe(bishop, b.Occupied()) || partner != king && !b.checkers.Any() {
				o.addSpecial(newMove(bishop, partner, adjustmentTag))
			}
		}
	}
}
