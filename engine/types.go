package engine

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine/internal/board"
)

type (
	// A Color is White or Black. Its methods are Other, HomeRank, String ("white") and Title ("White").
	Color = board.Color
	// A Kind is what a piece is. Its methods are Letter ('N') and String ("knight").
	Kind = board.Kind
	// A Piece is a kind in a colour. Its methods are Color, Kind, Letter (as in FEN) and String.
	Piece = board.Piece
	// A Square is a place on the board. Its methods are File and Rank (both from 0), IsDark and String.
	Square = board.Square
	// A Move is one turn's move, and the zero value none. Its methods are From, To, Promotion,
	// IsEnPassant, IsCastling, IsAdjustment and String, which gives coordinates.
	// A castling goes from the king to its rook, and an adjustment from the bishop to its partner.
	Move = board.Move
)

// The players.
const (
	White = board.White
	Black = board.Black
)

// The kinds of piece. An archbishop moves as bishop or knight, a chancellor as rook or knight.
const (
	NoKind     = board.NoKind
	Pawn       = board.Pawn
	Knight     = board.Knight
	Bishop     = board.Bishop
	Rook       = board.Rook
	Archbishop = board.Archbishop
	Chancellor = board.Chancellor
	Queen      = board.Queen
	King       = board.King
)

const (
	// Ranks is the height of every board.
	Ranks = board.Ranks
	// NoPiece is an empty square.
	NoPiece = board.NoPiece
	// NoSquare stands where a square is absent.
	NoSquare = board.NoSquare
	// NullMove passes the turn. It is never legal, but annotated games use it.
	NullMove = board.NullMove
)

// PieceOf returns the piece of that colour and kind.
func PieceOf(c Color, k Kind) Piece { return board.PieceOf(c, k) }

// KindOf returns the kind with that letter, in either case, or NoKind.
func KindOf(letter byte) Kind { return board.KindOf(upper(letter)) }

// SquareAt returns the square on a file and rank, both counted from 0.
func SquareAt(file, rank int) Square { return board.SquareAt(file, rank) }

// ParseSquare reads a square from a1 to j8, in either case.
func ParseSquare(text string) (Square, error) {
	if name := strings.TrimSpace(text); len(name) == 2 && isFile(lower(name[0])) && isRank(name[1]) {
		return SquareAt(int(lower(name[0])-'a'), int(name[1]-'1')), nil
	}
	return NoSquare, fmt.Errorf("%s is not a square, such as e4", quoted(text))
}

func isFile(c byte) bool  { return c >= 'a' && c < 'a'+board.MaxFiles }
func isRank(c byte) bool  { return c >= '1' && c < '1'+Ranks }
func isUpper(c byte) bool { return c >= 'A' && c <= 'Z' }

func upper(c byte) byte {
	if c >= 'a' && c <= 'z' {
		return c - 'a' + 'A'
	}
	return c
}

func lower(c byte) byte {
	if isUpper(c) {
		return c - 'A' + 'a'
	}
	return c
}

func fileLetter(file int) byte { return 'a' + byte(file) }
