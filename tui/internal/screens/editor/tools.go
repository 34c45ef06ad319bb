package editor

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/screen"
)

// A tool is what Enter or a click does to a square: it places its piece, or does its other job.
type tool struct {
	piece engine.Piece
	job   job
}

type job uint8

const (
	moving job = iota
	erasing
	granting
)

var hand, eraser, granter = tool{job: moving}, tool{job: erasing}, tool{job: granting}

func (m *model) pick(t tool) { m.tool, m.held = t, engine.NoSquare }

func (m *model) nextTool(by int) {
	tools := []tool{hand, eraser, granter}
	for c := range engine.Color(2) {
		for _, kind := range m.s.Draft.Kinds() {
			tools = append(tools, tool{piece: engine.PieceOf(c, kind)})
		}
	}
	m.pick(tools[screen.Cycle(slices.Index(tools, m.tool), by, len(tools))])
}

func (m *model) toolDoes() string {
	switch {
	case m.tool.piece != engine.NoPiece:
		return "place"
	case m.held != engine.NoSquare:
		return "put down"
	}
	return [...]string{moving: "pick up", erasing: "erase", granting: "switch right"}[m.tool.job]
}

func (m *model) useTool(square engine.Square) {
	switch standing := m.s.Draft.Pieces[square]; {
	case m.tool == granter:
		m.Do("right " + square.String())
	case m.tool != hand && m.tool.piece == standing: // a second click takes the piece off again
		m.change(m.s.Draft.Put(square, engine.NoPiece))
	case m.tool != hand:
		m.change(m.s.Draft.Put(square, m.tool.piece))
	case m.held == square:
		m.held = engine.NoSquare
	case m.held != engine.NoSquare:
		m.change(m.s.Draft.Move(m.held, square))
	case standing != engine.NoPiece:
		m.held = square
	}
}

// useMouse handles all that the mouse does besides a left click, and reports whether the message was one of those.
func (m *model) useMouse(msg tea.Msg) bool {
	switch click, ok := msg.(screen.ClickMsg); {
	case screen.Wheel(msg) != 0:
		m.nextTool(screen.Wheel(msg))
	case !ok || click.Square == engine.NoSquare:
		return false
	case click.Release && m.held != engine.NoSquare && m.held != click.Square:
		m.useTool(click.Square)
	case click.Right && !click.Release:
		m.change(m.s.Draft.Put(click.Square, engine.NoPiece))
	default:
		return false
	}
	return true
}
