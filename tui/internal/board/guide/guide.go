package guide

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

// Key is the help for the command that opens the guide.
var Key = screen.Bind("tab", "castling")

var (
	keySide   = screen.Bind("tab", "other side", "tab", "shift+tab", "left", "right")
	keyPlayer = screen.Bind("↑↓", "other player", "up", "down")
)

// A Guide shows one player's two castlings, one of them in full. The zero value is closed.
type Guide struct {
	Open  bool
	Color engine.Color
	Side  variants.Side
}

// Handle turns and closes the open guide, and reports whether the message was for it.
func (g *Guide) Handle(msg tea.Msg) bool {
	switch {
	case !g.Open:
		return false
	case screen.Pressed(msg, keySide):
		g.Side = g.Side.Other()
	case screen.Pressed(msg, keyPlayer):
		g.Color = g.Color.Other()
	case screen.Pressed(msg, screen.KeyBack):
		g.Open = false
	default:
		return false
	}
	return true
}

// Keys returns the help for the open guide.
func (g *Guide) Keys() []key.Binding { return []key.Binding{keySide, keyPlayer, screen.KeyBack} }

// Draw draws the chosen castling.
func (g *Guide) Draw(picture *board.Picture, p engine.Position) {
	picture.ShowCastling(p.Castling(g.Color, g.Side))
}

// explain returns both castlings, indexed by side.
func (g *Guide) explain(start engine.Position, moves []engine.Move) [2]lessons.Guide {
	return [2]lessons.Guide{
		lessons.Explain(start, moves, g.Color, variants.Low), lessons.Explain(start, moves, g.Color, variants.High),
	}
}

// Follow opens the guide if a reply asks for it.
func (g *Guide) Follow(reply session.Reply) {
	if at := reply.Guide; at != nil {
		*g = Guide{Open: true, Color: at.Color, Side: at.Side}
	}
}
