package board

// Ranks is the height of every board, and MaxFiles the width of the widest.
const (
	Ranks    = 8
	MaxFiles = 10
)

// A Square is a place on the board. Each rank takes sixteen numbers, so a square has the same
// number on every width, and a step off the side never lands on the next rank.
type Square uint8

const (
	// Squares is the length of an array indexed by square.
	Squares = Ranks * rankStride
	// NoSquare stands where a square is absent. It lies beside the board.
	NoSquare Square = Squares - 1

	rankStride = 16
)

// SquareAt returns the square on a file and rank, both counted from 0.
func SquareAt(file, rank int) Square { return Square(rank*rankStride + file) }

// File counts from 0 for the a-file.
func (s Square) File() int { return int(s % rankStride) }

// Rank counts from 0 for White's home rank.
func (s Square) Rank() int { return int(s / rankStride) }

// IsDark reports the square's colour. a1 is dark.
func (s Square) IsDark() bool { return (s.File()+s.Rank())%2 == 0 }

// String names the square, as in "e4". NoSquare is "-".
func (s Square) String() string {
	if s.File() >= MaxFiles || s.Rank() >= Ranks {
		return "-"
	}
	return string([]byte{'a' + byte(s.File()), '1' + byte(s.Rank())})
}

// Ahead returns the square in front of s, as a pawn of that colour goes.
func Ahead(s Square, c Color) Square { return s + rankStride - Square(c)*2*rankStride }
