package sample

import (
	"encoding/binary"
	"math/bits"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

// A Sample is a position and its worth, turned so that White is to move. It holds the occupied
// squares (a word a rank), half a byte for each man in the squares' order, half a byte for the file
// of each castling right, the score and the result.
type Sample [Size]byte

// Where each part begins, and the length of the whole.
const (
	menAt    = 2 * board.Ranks
	rightsAt = menAt + 2*board.MaxFiles
	scoreAt  = rightsAt + 2
	resultAt = scoreAt + 2
	Size     = resultAt + 1
)

const (
	noRight    = 15
	firstPiece = board.Piece(board.Pawn) << 1
)

// A Result is how the game that a sample came from ended for the side to move.
type Result uint8

// The results. A position that was never played out has an unknown one.
const (
	Lost Result = iota
	Drawn
	Won
	Unknown
)

// Of records a position and its score for the side to move.
func Of(b *board.Board, score int) Sample {
	var s Sample
	us, men := b.Turn(), 0
	for rank := range board.Ranks {
		seen := rank ^ us.HomeRank()
		files := b.Occupied().And(board.RankSet(seen)).Files()
		binary.LittleEndian.PutUint16(s[2*rank:], files)
		for ; files != 0; files &= files - 1 {
			piece := b.At(board.SquareAt(bits.TrailingZeros16(files), seen)) ^ board.Piece(us)
			s[menAt+men/2] |= byte(piece-firstPiece) << (men % 2 * 4)
			men++
		}
	}
	for c := range board.Color(2) {
		for side := range variants.Side(2) {
			// NoSquare's file is noRight.
			s[rightsAt+int(c^us)] |= byte(b.Right(c, side).File()) << (4 * side)
		}
	}
	binary.LittleEndian.PutUint16(s[scoreAt:], uint16(score))
	s[resultAt] = byte(Unknown)
	return s
}

// Score is the position's worth to White, in hundredths of a pawn.
func (s *Sample) Score() int { return int(int16(binary.LittleEndian.Uint16(s[scoreAt:]))) }

// Result is how the game ended for White.
func (s *Sample) Result() Result { return Result(s[resultAt]) }

// SetResult records how the game ended for White.
func (s *Sample) SetResult(r Result) { s[resultAt] = byte(r) }

// A Man is a piece on its square.
type Man struct {
	Piece  board.Piece
	Square board.Square
}

// MaxMen is how many men a position can have.
const MaxMen = 4 * board.MaxFiles

// Men lists the pieces and pawns, in the room given.
func (s *Sample) Men(room *[MaxMen]Man) []Man {
	count := 0
	for half := range 2 {
		// A word holds four ranks, so its bits count as squares do.
		for squares := binary.LittleEndian.Uint64(s[8*half:]); squares != 0; squares &= squares - 1 {
			piece := firstPiece + board.Piece(s[menAt+count/2]>>(count%2*4)&15)
			room[count] = Man{piece, board.Square(64*half + bits.TrailingZeros64(squares))}
			count++
		}
	}
	return room[:count]
}

// Right returns the square of the rook that may still castle on that side, or NoSquare.
func (s *Sample) Right(c board.Color, side variants.Side) board.Square {
	file := int(s[rightsAt+int(c)] >> (4 * side) & 15)
	if file == noRight {
		return board.NoSquare
	}
	return board.SquareAt(file, c.HomeRank())
}

// Without returns the sample with no castling rights for some players.
func (s Sample) Without(players ...board.Color) Sample {
	for _, c := range players {
		s[rightsAt+int(c)] = noRight<<4 | noRight
	}
	return s
}

// Board sets the position up in a variant of its width.
func (s Sample) Board(v *variants.Variant) board.Board {
	layout := board.Layout{Variant: v, EnPassant: board.NoSquare, FullMoves: 1}
	for c := range board.Color(2) {
		layout.Rights[c] = [2]board.Square{s.Right(c, variants.Low), s.Right(c, variants.High)}
	}
	var room [MaxMen]Man
	for _, man := range s.Men(&room) {
		layout.Squares[man.Square] = man.Piece
	}
	return board.New(&layout)
}
