package editor

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/buttons"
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
		for _, kind := range m.draft.Kinds() {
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
	switch standing := m.draft.Pieces[square]; {
	case m.tool == granter:
		m.do("right " + square.String())
	case m.tool != hand && m.tool.piece == standing: // a second click takes the piece off again
		m.change(m.draft.Put(square, engine.NoPiece))
	case m.tool != hand:
		m.change(m.draft.Put(square, m.tool.piece))
	case m.held == square:
		m.held = engine.NoSquare
	case m.held != engine.NoSquare:
		m.change(m.draft.Move(m.held, square))
	case standing != engine.NoPiece:
		m.held = square
	}
}

// useMouse handles all that the mouse does besides a left click on the board, and reports whether
// the message was one of those.
func (m *model) useMouse(msg tea.Msg) bool {
	event, isMouse := msg.(tea.MouseMsg)
	if !isMouse {
		return false
	}
	mouse, stage := event.Mouse(), m.stage()
	square, onBoard := stage.SquareAt(m.picture(), mouse)
	x, y, onPanel := stage.PanelAt(mouse)
	_, pressed := msg.(tea.MouseClickMsg)
	_, released := msg.(tea.MouseReleaseMsg)
	switch {
	case released && onBoard && m.held != engine.NoSquare && m.held != square:
		m.useTool(square)
	case pressed && onBoard && mouse.Button == tea.MouseRight:
		m.change(m.draft.Put(square, engine.NoPiece))
	case pressed && onPanel && mouse.Button == tea.MouseLeft && !m.guide.Open:
		buttons.Click(m.controls(), x, y)
	case screen.Wheel(msg) != 0:
		m.nextTool(screen.Wheel(msg))
	default:
		return false
	}
	return true
}
