package editor

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/editor"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
)

var (
	keyTool  = screen.Bind("pgup/dn", "tool", "pgup", "pgdown")
	keyErase = screen.Bind("del", "erase at the cursor", "delete")
)

type model struct {
	*screen.Shell
	s     *editor.Session
	mover *mover.Mover
	// guide stays open while the position changes.
	guide guide.Guide

	tool tool
	// held is the piece that the hand has picked up, or NoSquare.
	held engine.Square
}

// New returns the screen.
func New(sh *screen.Shell, s *editor.Session) screen.Display {
	return &model{Shell: sh, s: s, mover: mover.New(sh), held: engine.NoSquare}
}

func (m *model) Typing() bool { return m.mover.Typing() }

func (m *model) Told(reply session.Reply) {
	m.mover.Flipped = m.s.Turned
	if reply.Aloud != "" || reply.Err != nil {
		m.held = engine.NoSquare
	}
	m.guide.Follow(reply)
}

func (m *model) change(next editor.Draft, err error) { m.Answer(m.s.Change(next, err)) }

func (m *model) Handle(msg tea.Msg) bool {
	if (!m.Typing() || !screen.Pressed(msg, screen.KeyBack)) && m.guide.Handle(msg) || m.useMouse(msg) {
		return true
	}
	switch event := m.mover.Point(msg, m.s.Draft.Variant.Files()); {
	case event.Kind == mover.Typed && editor.PieceNamed(event.Text) != engine.NoPiece:
		m.Do(event.Text + m.mover.Cursor().String())
		m.mover.SetCursor(m.mover.Cursor(), true)
		if piece := editor.PieceNamed(event.Text); m.s.Draft.Pieces[m.mover.Cursor()] == piece {
			m.pick(tool{piece: piece})
		}
	case event.Kind == mover.Typed:
		m.Do(event.Text)
	case event.Kind == mover.Pointed:
		m.useTool(event.Square)
	case event.Kind != mover.Ignored:
	case screen.Pressed(msg, keyTool):
		m.nextTool(screen.Step(msg, "pgup", "pgdown"))
	case screen.Pressed(msg, keyErase):
		m.change(m.s.Draft.Put(m.mover.Cursor(), engine.NoPiece))
	case screen.Pressed(msg, guide.Key):
		m.Do("guide") // which says why there is no position, where its key would do nothing
	case screen.Pressed(msg, screen.KeyBack) && (m.held != engine.NoSquare || m.tool != hand):
		m.pick(hand)
	default:
		return false
	}
	return true
}

func (m *model) Keys() screen.Keys {
	keys := screen.Keys{
		Footer: []key.Binding{m.mover.Keys().Footer[0], screen.As(screen.KeyEnter, m.toolDoes()), keyTool, guide.Key, screen.KeyBack},
		More:   []key.Binding{keyErase, screen.Bind("mouse", "click or drag"), screen.Bind("right click", "erase")},
		Words: []key.Binding{
			screen.Bind("Ke1 rh8", "place; capitals are White's"), screen.Bind("Q", "place at the cursor"),
			screen.Bind("xe4 e2e4", "erase a piece, or move it"), screen.Bind("a FEN", "set up that position"),
		},
		Line: true,
	}
	if m.Typing() {
		keys.Footer = m.mover.Keys().Footer
	} else if m.guide.Open {
		keys.Footer = m.guide.Keys()
	}
	return keys
}
