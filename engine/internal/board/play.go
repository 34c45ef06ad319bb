package board

// Play makes a legal move, or NullMove when the mover is not in check.
func (b *Board) Play(m Move) {
	us, from, to := b.Turn(), m.From(), m.To()
	b.key ^= passantKeys[b.passant%Squares] ^ blackKey
	b.passant = NoSquare
	b.halfMoves++
	b.fullMoves += int32(us)
	b.turn = us.Other()

	if touched := SetOf(from).Or(SetOf(to)); touched.Meets(homeRanks) && m != NullMove {
		b.dropRights(touched)
		if touched.Meets(b.swaps) {
			b.setSwaps(b.swaps.Without(touched))
		}
	}

	switch tag := m.tag(); tag {
	case nullTag:
	case castlingTag:
		kingTo, rookTo := b.CastlingSquares(from, to)
		b.relocate(from, kingTo, to, rookTo)
	case adjustmentTag:
		b.relocate(from, to, to, from)
		b.setSwaps(b.swaps.Without(b.Side(us)))
	case enPassantTag:
		b.lift(Ahead(to, b.turn))
		b.advance(from, to, NoKind)
	default:
		b.advance(from, to, tag)
	}

	b.findChecksAndPins()
}

// KeyAfter foretells the key after a move. It is right unless the move changes more than its two squares' pieces.
func (b *Board) KeyAfter(m Move) uint64 {
	from, to := m.From(), m.To()
	key := b.key ^ passantKeys[b.passant%Squares] ^ blackKey
	if m == NullMove {
		return key
	}
	mover := &pieceKeys[b.At(from)%Pieces]
	return key ^ mover[from] ^ mover[to] ^ pieceKeys[b.At(to)%Pieces][to]
}

var homeRanks = RankSet(White.HomeRank()).Or(RankSet(Black.HomeRank()))

// advance moves one piece, taking whatever stands where it lands.
func (b *Board) advance(from, to Square, promotion Kind) {
	if b.At(to) != NoPiece {
		b.lift(to)
		b.halfMoves = 0
	}
	piece := b.lift(from)
	if piece.Kind() != Pawn {
		b.put(to, piece)
		return
	}
	b.halfMoves = 0
	if promotion != NoKind {
		piece = PieceOf(piece.Color(), promotion)
	}
	b.put(to, piece)
	if from^to == 2*rankStride {
		b.offerEnPassant((from + to) / 2)
	}
}

// relocate moves two pieces at once. Both are lifted first, as either may land where the other stood.
func (b *Board) relocate(first, firstTo, second, secondTo Square) {
	one, other := b.lift(first), b.lift(second)
	b.put(firstTo, one)
	b.put(secondTo, other)
}

// dropRights ends the rights of the kings and rooks on the touched squares, before they move.
func (b *Board) dropRights(touched Set) {
	for c := range b.rights {
		kingMoves := touched.Has(b.kings[c])
		for side, rook := range b.rights[c] {
			if kingMoves || touched.Has(rook) {
				b.key ^= rightKeys[rook%Squares]
				b.rights[c][side] = NoSquare
			}
		}
	}
}
