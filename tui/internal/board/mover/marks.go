package mover

import (
	"errors"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/variants"
)

// MarkCursor turns the picture the mover's way and draws the cursor, for a screen that uses Point.
func (m *Mover) MarkCursor(picture *board.Picture) {
	picture.Flipped = m.Flipped
	if m.cursorShown {
		picture.Mark(board.Cursor, m.cursor)
	}
}

// Mark is MarkCursor with the piece in hand and where it may go, or the move in question.
func (m *Mover) Mark(picture *board.Picture, p engine.Position) {
	m.MarkCursor(picture)
	if q := m.question; q != nil && q.Cursor < len(q.moves) {
		preview(picture, p, q.moves[q.Cursor])
	}
	if m.held == engine.NoSquare {
		return
	}
	picture.Mark(board.Selected, m.held)
	for _, move := range p.Moves() {
		switch {
		case move.From() != m.held:
		case move.IsCastling():
			markSwap(picture, move.To(), p.Variant().CastlingName(engine.CastlingSide(move)))
		case move.IsAdjustment():
			markSwap(picture, move.To(), "=B")
		default:
			picture.Mark(board.Target, move.To())
		}
	}
	if m.held == p.King(p.Turn()) {
		markLandings(picture, p)
	}
}

// markSwap points out a piece of one's own that a move can go to, which is no capture.
func markSwap(picture *board.Picture, s engine.Square, label string) {
	picture.Mark(board.Hint, s)
	picture.Label(s, label)
}

// markLandings shows where each castling would put the king, and bars one that is refused.
func markLandings(picture *board.Picture, p engine.Position) {
	for _, side := range []variants.Side{variants.Low, variants.High} {
		c := p.Castling(p.Turn(), side)
		if c.King.From == c.King.To { // no right, or a king that stays
			continue
		}
		picture.Ghost(c.King.To, engine.PieceOf(c.Color, engine.King))
		if !c.Legal() {
			picture.Mark(board.Barred, c.King.To)
		}
	}
}

func preview(picture *board.Picture, p engine.Position, move engine.Move) {
	if move.IsCastling() {
		picture.ShowCastling(p.Castling(p.Turn(), engine.CastlingSide(move)))
		return
	}
	picture.Mark(board.Selected, move.From(), move.To())
	if kind := move.Promotion(); kind != engine.NoKind {
		picture.Put(move.From(), engine.NoPiece)
		picture.Put(move.To(), engine.PieceOf(p.Turn(), kind))
	}
}

// MarkRefusal draws what stood in the way of a refused move.
func MarkRefusal(picture *board.Picture, err error) {
	switch refusal, ok := errors.AsType[*engine.MoveError](err); {
	case !ok:
	case refusal.Castling != nil:
		picture.ShowCastling(*refusal.Castling)
	case errors.Is(err, engine.ErrAmbiguous):
		picture.Mark(board.Hint, refusal.Squares...)
	default:
		picture.Mark(board.Fault, refusal.Squares...)
	}
}

// MarkMove marks a move that was played in the position before: for a castling, all four squares.
func MarkMove(picture *board.Picture, before engine.Position, move engine.Move) {
	if move == engine.NullMove || move == 0 {
		return
	}
	picture.Mark(board.LastMove, move.From(), move.To())
	if move.IsCastling() {
		c := before.Castling(before.Turn(), engine.CastlingSide(move))
		picture.Mark(board.LastMove, c.King.To, c.Rook.To)
	}
}

// MarkLast marks the move that led to a node, if any did.
func MarkLast(picture *board.Picture, at *movetree.Node) {
	if at.Parent != nil {
		MarkMove(picture, at.Parent.Position, at.Move)
	}
}
