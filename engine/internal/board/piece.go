package board

// A Color is one of the two players.
type Color uint8

// The players.
const (
	White Color = iota
	Black
)

// Other returns the opponent.
func (c Color) Other() Color { return c ^ 1 }

// HomeRank is the rank on which the player's pieces start, counted from 0.
func (c Color) HomeRank() int { return int(c) * (Ranks - 1) }

// String returns "white" or "black".
func (c Color) String() string { return [...]string{"white", "black"}[c&1] }

// Title returns "White" or "Black".
func (c Color) Title() string { return [...]string{"White", "Black"}[c&1] }

// A Kind is what a piece is, whatever its colour.
type Kind uint8

// The kinds of piece.
const (
	NoKind Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Archbishop
	Chancellor
	Queen
	King

	// Kinds is the length of an array indexed by kind.
	Kinds = int(King) + 1
)

const kindLetters = ".PNBRACQK"

var kindNames = [Kinds]string{
	"nothing", "pawn", "knight", "bishop", "rook", "archbishop", "chancellor", "queen", "king",
}

// KindOf returns the kind with that upper-case letter, or NoKind.
func KindOf(letter byte) Kind {
	for k := Pawn; k <= King; k++ {
		if kindLetters[k] == letter {
			return k
		}
	}
	return NoKind
}

// Letter is the kind's upper-case letter.
func (k Kind) Letter() byte { return kindLetters[k] }

// String names the kind, as in "knight".
func (k Kind) String() string { return kindNames[k] }

// The three ways in which pieces other than pawns and kings move, each as a set of kinds.
const (
	leaping  = 1<<Knight | 1<<Archbishop | 1<<Chancellor
	diagonal = 1<<Bishop | 1<<Archbishop | 1<<Queen
	straight = 1<<Rook | 1<<Chancellor | 1<<Queen
)

func (k Kind) moves(way uint16) bool { return way>>(k&15)&1 != 0 }

// A Piece is a kind in a colour. The zero value is an empty square.
type Piece uint8

const (
	// NoPiece is an empty square.
	NoPiece Piece = 0
	// Pieces is the length of an array indexed by piece.
	Pieces = 32
)

// PieceOf returns the piece of that colour and kind.
func PieceOf(c Color, k Kind) Piece { return Piece(k)<<1 | Piece(c) }

// Color is the piece's owner.
func (p Piece) Color() Color { return Color(p & 1) }

// Kind is what the piece is.
func (p Piece) Kind() Kind { return Kind(p >> 1) }

// Letter is the piece's FEN letter: upper case for White, lower for Black.
func (p Piece) Letter() byte { return p.Kind().Letter() | byte(p.Color())*('a'-'A') }

// String names the piece, as in "white knight".
func (p Piece) String() string {
	if p == NoPiece {
		return NoKind.String()
	}
	return p.Color().String() + " " + p.Kind().String()
}
