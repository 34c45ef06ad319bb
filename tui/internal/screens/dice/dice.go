package dice

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/dice"
	"github.com/backrank/backrank/tui/internal/screen"
)

var keyFace = screen.Bind("1-6", "your own die")

type model struct {
	*screen.Shell
	s *dice.Session
	// typed is set while the last key was a digit.
	typed bool
}

// New returns the screen.
func New(sh *screen.Shell, s *dice.Session) screen.Display { return &model{Shell: sh, s: s} }

func (m *model) Handle(msg tea.Msg) bool {
	press, pressed := msg.(tea.KeyPressMsg)
	paste, _ := msg.(tea.PasteMsg)
	faces, afterDigit := press.Text+paste.Content, m.typed
	if pressed || faces != "" {
		m.typed = strings.ContainsAny(faces, "0123456789")
	}
	switch {
	case screen.Clicked(msg):
		m.Press("enter")
	case m.typed && faces != "":
		m.Answer(m.s.Read(strings.TrimSpace(faces)))
	default:
		// Enter or a space after a face of the player's own is a habit, not a wish for another roll.
		return afterDigit && screen.Pressed(msg, m.Key("roll"))
	}
	return true
}

func (m *model) Keys() screen.Keys {
	own := keyFace
	own.SetEnabled(!m.s.Rolls.Done())
	use := m.Key("play")
	return screen.Keys{
		Footer: []key.Binding{screen.As(use, use.Help().Desc+" this start"), m.Key("roll"), own, screen.As(m.Key("all"), "roll the rest"), m.Key("undo"), screen.KeyBack, m.Key("again"), m.Key("odds")},
		More:   []key.Binding{screen.Bind("mouse", "click to roll")},
	}
}

func (m *model) prompt() string {
	t := m.Theme
	if start, done := m.s.Rolls.Start(); done {
		return t.Good.Render(fmt.Sprintf("%s The rolls %s give %s.", t.Glyphs.Yes, m.s.Rolls.Faces(), start))
	}
	return t.Accent.Render(t.Glyphs.Pointer+" ") + t.Text.Render(fmt.Sprintf("Roll for the %s, or type what your own die shows.", m.s.Rolls.Next().Kind()))
}
