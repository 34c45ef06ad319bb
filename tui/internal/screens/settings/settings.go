package settings

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/configure"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/tui/internal/screen"
)

var (
	keyNext    = screen.Bind("enter", "next choice", "enter", "space")
	keyDefault = screen.Bind("del", "default", "delete", "backspace")
)

type model struct {
	*screen.Shell
	s    *configure.Session
	list screen.List
}

// New returns the screen.
func New(sh *screen.Shell, s *configure.Session) screen.Display { return &model{Shell: sh, s: s} }

func (m *model) chosen() settings.Setting { return settings.All[m.list.Cursor] }

// typed reports whether the chosen setting takes any text.
func (m *model) typed() bool { return len(m.chosen().Choices) == 0 }

// Told rings the bell as it is switched on.
func (m *model) Told(reply session.Reply) {
	if reply.Settings != nil && reply.Settings.Bell && !m.Theme.Settings.Bell {
		m.Later(tea.Raw("\a"))
	}
}

func (m *model) Keys() screen.Keys {
	if m.typed() {
		return screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.KeySideway, screen.As(screen.KeyEnter, "type a path"), keyDefault, screen.KeyBack}}
	}
	return screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.KeySideway, keyDefault, screen.KeyBack}, More: []key.Binding{keyNext}}
}

func (m *model) Handle(msg tea.Msg) bool {
	switch before, by := m.list.Cursor, screen.Step(msg, "left", "right"); {
	case m.list.Update(msg, len(settings.All), len(settings.All)):
	case by != 0:
		m.step(by)
	case screen.Pressed(msg, keyDefault):
		m.Do("default " + m.chosen().Title())
	case screen.Pressed(msg, screen.KeyEnter) && m.typed():
		m.Run(m.s.Command(m.chosen()))
	case screen.Pressed(msg, keyNext), m.list.Picked(msg) && m.list.Cursor == before: // a first click only chooses the row
		m.step(1)
	default:
		return false
	}
	return true
}

func (m *model) step(by int) {
	choices := m.s.Choices(m.chosen())
	m.Answer(m.s.Set(m.chosen(), choices[screen.Cycle(slices.Index(choices, m.chosen().Get(m.s.Settings)), by, len(choices))]))
}
