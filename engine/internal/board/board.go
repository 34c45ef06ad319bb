package board

import "github.com/backrank/backrank/variants"

// A Board is a position. It holds no references that a move changes, so a copy is a snapshot:
// to try a move, copy the board and play it on the copy.
type Board struct {
	colors [2]Set
	// Pieces are kept by how they move, so an archbishop is both a leaper and a diagonal.
	pawns, leapers, diagonals, straights Set

	// checkers attack the king of the side to move, and pinned are its pieces that shield it.
	checkers, pinned Set
	// swaps holds both players' pieces in Bishop Adjustments that are still open.
	swaps Set

	squares [Squares]Piece
	rules   *rules
	key     uint64
	pawnKey uint64

	halfMoves, fullMoves int32

	kings [2]Square
	// rights holds, by colour and side, the square of the rook that may still castle.
	rights [2][2]Square
	// passant is set only while a capture there is legal.
	passant Square
	turn    Color
}

// A Layout is what a Board is made from. It must have one king a side, and rights only for rooks
// that can hold them. An en passant square or swap that cannot be used is dropped.
type Layout struct {
	Variant              *variants.Variant
	Squares              [Squares]Piece
	Turn                 Color
	Rights               [2][2]Square
	EnPassant            Square
	Swaps                Set
	HalfMoves, FullMoves int
}

// New builds the board that a layout describes.
func New(l *Layout) Board {
	b := Board{
		rules: rulesOf(l.Variant), turn: l.Turn, rights: l.Rights, passant: NoSquare,
		halfMoves: int32(l.HalfMoves), fullMoves: int32(l.FullMoves),
	}
	for s, piece := range l.Squares {
		if piece != NoPiece {
			b.put(Square(s), piece)
		}
	}
	for _, rooks := range b.rights {
		b.key ^= rightKeys[rooks[variants.Low]] ^ rightKeys[rooks[variants.High]]
	}
	if b.turn == Black {
		b.key ^= blackKey
	}
	if l.Variant.HasAdjustment() {
		b.setSwaps(l.Swaps)
	}
	if b.followsDoubleStep(l.EnPassant) {
		b.offerEnPassant(l.EnPassant)
	}
	b.findChecksAndPins()
	return b
}

// Empty returns a board with no men and no rights. It is no position, and serves only for comparing.
func Empty() Board { return Board{rights: NoRights} }

// NoRights is the castling rights of a position that has none.
var NoRights = [2][2]Square{{NoSquare, NoSquare}, {NoSquare, NoSquare}}

// Variant returns the rules that the board plays by.
func (b *Board) Variant() *variants.Variant { return b.rules.variant }

// All returns every square of the board.
func (b *Board) All() Set { return b.rules.all }

// Turn is the side to move.
func (b *Board) Turn() Color { return b.turn & 1 }

// At returns the piece on a square.
func (b *Board) At(s Square) Piece { return b.squares[s%Squares] }

// King returns the square of a player's king.
func (b *Board) King(c Color) Square { return b.kings[c&1] }

// Right returns the square of the rook that may still castle on that side, or NoSquare.
func (b *Board) Right(c Color, side variants.Side) Square { return b.rights[c&1][side&1] }

// Rights returns every Right, by colour and side.
func (b *Board) Rights() [2][2]Square { return b.rights }

// EnPassant returns the square on which a capture en passant is legal, or NoSquare.
func (b *Board) EnPassant() Square { return b.passant }

// Swaps returns both players' pieces in Bishop Adjustments that are still open.
func (b *Board) Swaps() Set { return b.swaps }

// HalfMoves counts the plies since the last capture or pawn move.
func (b *Board) HalfMoves() int { return int(b.halfMoves) }

// FullMoves is the number of the move being played.
func (b *Board) FullMoves() int { return int(b.fullMoves) }

// Key is a hash of all that makes positions the same for repetition.
func (b *Board) Key() uint64 { return b.key }

// PawnKey is a hash of the pawns alone.
func (b *Board) PawnKey() uint64 { return b.pawnKey }

// Checkers returns the pieces that give check.
func (b *Board) Checkers() Set { return b.checkers }

// Occupied returns every square with a piece on it.
func (b *Board) Occupied() Set { return b.colors[White].Or(b.colors[Black]) }

// Side returns a player's pieces, with pawns and king.
func (b *Board) Side(c Color) Set { return b.colors[c&1] }

// Pieces returns a player's men other than the pawns and the king.
func (b *Board) Pieces(c Color) Set { return b.Side(c).Without(b.pawns).Without(SetOf(b.King(c))) }

// Pawns returns both players' pawns.
func (b *Board) Pawns() Set { return b.pawns }

// Leapers returns the knights, archbishops and chancellors.
func (b *Board) Leapers() Set { return b.leapers }

// Diagonals returns the bishops, archbishops and queens.
func (b *Board) Diagonals() Set { return b.diagonals }

// Straights returns the rooks, chancellors and queens.
func (b *Board) Straights() Set { return b.straights }

// OfKind returns both players' pieces of one kind.
func (b *Board) OfKind(k Kind) Set {
	switch k {
	case Pawn:
		return b.pawns
	case Knight:
		return b.leapers.Without(b.diagonals.Or(b.straights))
	case Bishop:
		return b.diagonals.Without(b.leapers.Or(b.straights))
	case Rook:
		return b.straights.Without(b.leapers.Or(b.diagonals))
	case Archbishop:
		return b.leapers.And(b.diagonals)
	case Chancellor:
		return b.leapers.And(b.straights)
	case Queen:
		return b.diagonals.And(b.straights)
	case King:
		return SetOf(b.kings[White]).Or(SetOf(b.kings[Black]))
	}
	return Set{}
}

// Differences returns the squares that do not hold the same on two boards.
func (b *Board) Differences(other *Board) Set {
	return b.colors[White].Xor(other.colors[White]).Or(b.colors[Black].Xor(other.colors[Black])).
		Or(b.pawns.Xor(other.pawns)).Or(b.leapers.Xor(other.leapers)).
		Or(b.diagonals.Xor(other.diagonals)).Or(b.straights.Xor(other.straights))
}

// Captured returns the piece that a move takes, or NoPiece.
func (b *Board) Captured(m Move) Piece {
	switch tag := m.tag(); {
	case tag < King:
		return b.At(m.To())
	case tag == enPassantTag:
		return PieceOf(b.turn.Other(), Pawn)
	}
	return NoPiece
}

func (b *Board) put(s Square, p Piece) {
	b.squares[s%Squares] = p
	b.toggle(s, p)
	if p.Kind() == King {
		b.kings[p.Color()] = s
	}
}

func (b *Board) lift(s Square) Piece {
	p := b.At(s)
	b.squares[s%Squares] = NoPiece
	b.toggle(s, p)
	return p
}

// toggle adds a piece to the sets and keys, or takes it out again.
func (b *Board) toggle(s Square, p Piece) {
	at, kind, key := SetOf(s), p.Kind(), pieceKeys[p%Pieces][s%Squares]
	b.key ^= key
	b.colors[p.Color()] = b.colors[p.Color()].Xor(at)
	if kind == Pawn {
		b.pawns = b.pawns.Xor(at)
		b.pawnKey ^= key
		return
	}
	if kind.moves(leaping) {
		b.leapers = b.leapers.Xor(at)
	}
	if kind.moves(diagonal) {
		b.diagonals = b.diagonals.Xor(at)
	}
	if kind.moves(straight) {
		b.straights = b.straights.Xor(at)
	}
}
