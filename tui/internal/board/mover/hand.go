package mover

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

// Update lets the player type a line or move a piece in the position. A Typed line that the screen
// has no word for goes to Read.
func (m *Mover) Update(msg tea.Msg, p engine.Position) Event {
	if m.question != nil {
		return m.answer(msg)
	}

	if click, ok := msg.(screen.ClickMsg); ok && click.Release && m.dragging {
		m.dragging = false
		if click.Square != engine.NoSquare && click.Square != m.held {
			return m.putOn(click.Square, p, true)
		}
		return Event{Kind: Used}
	}
	event := m.Point(msg, p.Variant().Files())
	switch {
	case event.Kind == Ignored && m.held != engine.NoSquare && screen.Pressed(msg, screen.KeyBack):
		m.PutDown()
		return Event{Kind: Used}
	case event.Kind != Pointed:
		return event
	case m.held == engine.NoSquare:
		event = m.pickUp(event.Square, p)
	default:
		event = m.putOn(event.Square, p, false)
	}
	m.dragging = screen.Clicked(msg) && m.held == m.cursor
	return event
}

// read turns a typed line into a move. A promotion that names no piece opens the chooser.
func (m *Mover) read(text string, p engine.Position) Event {
	move, err := p.ParseMove(text)
	switch {
	case err == nil:
		return m.moved(move)
	case m.Offer(err, p):
		return Event{Kind: Used}
	}
	return Event{Kind: Refused, Err: err}
}

func (m *Mover) moved(move engine.Move) Event {
	m.Reset()
	return Event{Kind: Moved, Move: move}
}

func (m *Mover) pickUp(s engine.Square, p engine.Position) Event {
	switch piece := p.At(s); {
	case piece == engine.NoPiece:
		return Event{Kind: Refused, Err: fmt.Errorf("there is no piece on %s to pick up", s)}
	case piece.Color() != p.Turn():
		return Event{Kind: Refused, Err: fmt.Errorf("the %s on %s is %s's, and it is %s's move",
			piece.Kind(), s, piece.Color().Title(), p.Turn().Title())}
	}
	m.held = s
	return Event{Kind: Used}
}

func (m *Mover) putOn(to engine.Square, p engine.Position, dragged bool) Event {
	from := m.held
	m.PutDown()
	moves := meanings(p, from, to)
	own := p.At(to) != engine.NoPiece && p.At(to).Color() == p.Turn()
	switch {
	case to == from:
		return Event{Kind: Used}
	case len(moves) == 1 && moves[0].From() == from && (dragged || !moves[0].IsAdjustment()):
		return m.moved(moves[0])
	case len(moves) > 0:
		// A click on a bishop's neighbour may be a change of mind, and a rook's move is not how one
		// usually castles, so even a single meaning is put to the player.
		m.ask(moves, p)
		return Event{Kind: Used}
	case own && !dragged && !holdsRight(p, from, to):
		return m.pickUp(to, p)
	}
	return m.read(from.String()+to.String(), p)
}

// holdsRight reports whether two squares have a king and a rook that may one day castle together.
func holdsRight(p engine.Position, king, rook engine.Square) bool {
	us := p.Turn()
	return king == p.King(us) && (rook == p.Right(us, variants.Low) || rook == p.Right(us, variants.High))
}

// meanings returns every legal move that carrying a piece between two squares could stand for.
func meanings(p engine.Position, from, to engine.Square) []engine.Move {
	return slices.DeleteFunc(p.Moves(), func(move engine.Move) bool {
		if move.From() == from && move.To() == to {
			return false
		}
		if !move.IsCastling() {
			return true
		}
		c, carried := p.Castling(p.Turn(), engine.CastlingSide(move)), engine.Path{From: from, To: to}
		return c.King != carried && (c.Rook != carried || c.King.From != c.King.To)
	})
}

// Carry lets a player take one of their pieces to any square while it is not their turn.
func (m *Mover) Carry(msg tea.Msg, p engine.Position, c engine.Color) Event {
	click, _ := msg.(screen.ClickMsg)
	event, dragged := m.Point(msg, p.Variant().Files()), click.Release && m.dragging
	if dragged {
		event, m.dragging = Event{Kind: Pointed, Square: click.Square}, false
	}
	switch from, to := m.held, event.Square; {
	case event.Kind == Ignored && m.Holding() && screen.Pressed(msg, screen.KeyBack):
		m.PutDown()
	case event.Kind != Pointed:
		return event
	case dragged && (to == from || to == engine.NoSquare):
	case m.Holding():
		m.PutDown()
		if to != from {
			return Event{Kind: Carried, Path: engine.Path{From: from, To: to}}
		}
	case p.At(to) != engine.NoPiece && p.At(to).Color() == c:
		m.held, m.dragging, m.early = to, screen.Clicked(msg), true
	}
	return Event{Kind: Used}
}
