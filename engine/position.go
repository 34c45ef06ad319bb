package engine

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

// A Position is a legal position of some variant. Two positions are == when their FENs and
// variants are the same. The zero value is no position, and only its Variant method may be called.
type Position board.Board

func (p *Position) board() *board.Board { return (*board.Board)(p) }

// NewPosition returns a start's position, with every right and swap that it has.
// The start must come from package variants.
func NewPosition(start variants.Start) Position {
	v := start.Variant
	layout := board.Layout{Variant: v, EnPassant: NoSquare, FullMoves: 1, Rights: board.NoRights}
	for c, rank := range [...]string{White: start.White, Black: start.Black} {
		c, king := Color(c), strings.IndexByte(rank, 'K')
		for file, letter := range []byte(rank) {
			home := SquareAt(file, c.HomeRank())
			pawn := board.Ahead(home, c)
			if strings.IndexByte(start.Advanced, fileLetter(file)) >= 0 {
				pawn = board.Ahead(pawn, c)
			}
			layout.Squares[home], layout.Squares[pawn] = PieceOf(c, KindOf(letter)), PieceOf(c, Pawn)
			if letter == 'R' && v.CanHoldRight(king, file) {
				layout.Rights[c][sideOf(king, file)] = home
			}
		}
		if (strings.LastIndexByte(rank, 'B')-strings.IndexByte(rank, 'B'))%2 == 0 {
			layout.Swaps = layout.Swaps.Or(board.RankSet(c.HomeRank()))
		}
	}
	return Position(board.New(&layout))
}

func sideOf(kingFile, rookFile int) variants.Side {
	if rookFile < kingFile {
		return variants.Low
	}
	return variants.High
}

// Start returns the start that this position is, with all of its rights and swaps, if it is one.
func (p Position) Start() (variants.Start, bool) {
	start, ok := p.startWithSamePieces()
	return start, ok && NewPosition(start).Key() == p.Key()
}

// startWithSamePieces finds the start whose pieces and pawns stand as they do here.
func (p *Position) startWithSamePieces() (variants.Start, bool) {
	var white, black, advanced []byte
	for file := range p.Variant().Files() {
		white = append(white, p.At(SquareAt(file, White.HomeRank())).Kind().Letter())
		black = append(black, p.At(SquareAt(file, Black.HomeRank())).Kind().Letter())
		if p.At(SquareAt(file, 2)) != NoPiece {
			advanced = append(advanced, fileLetter(file))
		}
	}
	for _, more := range []string{"", "/" + string(black), "+" + string(advanced)} {
		if start, err := p.Variant().ParseRank(string(white) + more); err == nil {
			if untouched := NewPosition(start); untouched.placement() == p.placement() {
				return start, true
			}
		}
	}
	return variants.Start{}, false
}

// Variant returns the rules that the position is played by, or nil for the zero value.
func (p Position) Variant() *variants.Variant {
	if p.board().FullMoves() == 0 {
		return nil
	}
	return p.board().Variant()
}

// Turn is the side to move.
func (p Position) Turn() Color { return p.board().Turn() }

// At returns the piece on a square, or NoPiece.
func (p Position) At(s Square) Piece { return p.board().At(s) }

// King returns the square of a player's king.
func (p Position) King(c Color) Square { return p.board().King(c) }

// Find returns the squares of every such piece, from a1 along the ranks.
func (p Position) Find(piece Piece) []Square {
	return p.board().OfKind(piece.Kind()).And(p.board().Side(piece.Color())).List()
}

// Right returns the square of the rook that may still castle on that side, or NoSquare.
func (p Position) Right(c Color, side variants.Side) Square { return p.board().Right(c, side) }

// Swaps returns a player's pieces in Bishop Adjustments that are still open, from the a-file.
func (p Position) Swaps(c Color) []Square { return p.board().Swaps().And(p.board().Side(c)).List() }

// HalfMoves counts the plies since the last capture or pawn move.
func (p Position) HalfMoves() int { return p.board().HalfMoves() }

// MoveNumber is the number of the move being played, from 1.
func (p Position) MoveNumber() int { return p.board().FullMoves() }

// Key is a hash of what counts for repetition: pieces, turn, rights, swaps and a legal en passant.
// Its value may change between releases.
func (p Position) Key() uint64 { return p.board().Key() }

// InCheck reports whether the side to move is in check.
func (p Position) InCheck() bool { return p.board().Checkers().Any() }

// Attackers returns a player's pieces that attack or defend a square, pinned or not.
func (p Position) Attackers(s Square, by Color) []Square {
	b := p.board()
	return b.Attackers(s, b.Occupied()).And(b.Side(by)).List()
}

// CanMate reports whether a player has mating material.
func (p Position) CanMate(c Color) bool { return p.board().CanMate(c) }

// Moves returns every legal move.
func (p Position) Moves() []Move {
	var o board.Options
	p.board().Generate(&o, p.board().All())
	return o.Append(make([]Move, 0, o.Count()))
}

// HasMoves reports whether any move is legal. If none is, the position is checkmate or stalemate.
func (p Position) HasMoves() bool { return p.board().Perft(1) > 0 }

// IsLegal reports whether the move can be played here.
func (p Position) IsLegal(m Move) bool {
	var room movesToOneSquare
	return slices.Contains(p.movesTo(m.To(), &room), m)
}

// movesToOneSquare has room for eight sliders and eight leapers, or for two pawns' promotions too.
type movesToOneSquare [32]Move

// movesTo returns the legal moves that go to a square, and any capture en passant of its pawn.
func (p *Position) movesTo(s Square, room *movesToOneSquare) []Move {
	var o board.Options
	p.board().Generate(&o, board.SetOf(s))
	return o.Append(room[:0])
}

// Captured returns the piece that a legal move takes, or NoPiece.
func (p Position) Captured(m Move) Piece { return p.board().Captured(m) }

// Play returns the position after a move. The move must be legal here, as one from Moves or
// ParseMove is, or NullMove when the mover is not in check.
func (p Position) Play(m Move) Position {
	p.board().Play(m)
	return p
}

// Perft counts the sequences of legal moves of that length, ignoring every drawing rule.
func (p Position) Perft(depth int) uint64 { return p.board().Perft(depth) }
