package board

// A Move is one turn's move. A castling goes from the king to its rook, and a Bishop Adjustment
// from the bishop to its partner. The zero value is no move at all.
type Move uint32

// MoveBits is how many low bits of a Move are in use.
const MoveBits = 18

// A move's tag is the kind that it promotes to, or one of these.
const (
	enPassantTag = Kind(Kinds) + iota
	castlingTag
	adjustmentTag
	nullTag
)

// NullMove passes the turn. It is never legal, but annotators and the search use it.
const NullMove = Move(nullTag) << 14

func newMove(from, to Square, tag Kind) Move { return Move(from) | Move(to)<<7 | Move(tag)<<14 }

// From is the square of the piece that moves.
func (m Move) From() Square { return Square(m % Squares) }

// To is where the piece goes, or the square of the rook or partner.
func (m Move) To() Square { return Square(m >> 7 % Squares) }

func (m Move) tag() Kind { return Kind(m >> 14) }

// Promotion is what a pawn becomes, or NoKind.
func (m Move) Promotion() Kind {
	if tag := m.tag(); tag < King {
		return tag
	}
	return NoKind
}

// IsEnPassant reports whether the move captures en passant.
func (m Move) IsEnPassant() bool { return m.tag() == enPassantTag }

// IsCastling reports whether the move is a castling.
func (m Move) IsCastling() bool { return m.tag() == castlingTag }

// IsAdjustment reports whether the move is a Bishop Adjustment.
func (m Move) IsAdjustment() bool { return m.tag() == adjustmentTag }

// String gives the move in coordinates, as in "e2e4", "e7e8q" or, for a castling, "e1h1".
func (m Move) String() string {
	if m == 0 || m == NullMove {
		return "0000"
	}
	text := m.From().String() + m.To().String()
	if kind := m.Promotion(); kind != NoKind {
		text += string(PieceOf(Black, kind).Letter())
	}
	return text
}
