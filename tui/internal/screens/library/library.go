package library

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/library"
	"github.com/backrank/backrank/tui/internal/screen"
)

var keyFilter = screen.Bind("/", "filter")

type model struct {
	*screen.Shell
	s    *library.Session
	list screen.List
	// filter is nil unless it is being typed.
	filter *screen.Input
}

// New returns the screen.
func New(sh *screen.Shell, s *library.Session) screen.Display {
	return &model{Shell: sh, s: s, list: screen.List{Shared: &s.Cursor}}
}

func (m *model) Typing() bool { return m.filter != nil }

func (m *model) Handle(msg tea.Msg) bool {
	switch before := m.s.Cursor; {
	case screen.Clicked(msg) && m.list.Picked(msg):
		// A first click chooses a game, and a second opens it.
		if m.s.Cursor == before {
			m.filter = nil
			m.Press("enter")
		}
	case m.list.Update(msg, len(m.s.Matching), m.page().Height-1):
	case m.filter == nil && screen.Pressed(msg, keyFilter):
		m.filter = new(screen.NewInput(100))
		m.filter.Set(m.s.Filter)
	case m.filter == nil:
		return m.Pasted(msg)
	case screen.Pressed(msg, screen.KeyBack):
		m.filter = nil
		m.Do("all")
	case screen.Pressed(msg, screen.KeyEnter):
		m.filter = nil
	case m.filter.Update(msg):
		m.s.Find(m.filter.Text())
	}
	return true
}

func (m *model) Keys() screen.Keys {
	back := screen.KeyBack
	if m.filter != nil || m.s.Filter != "" {
		back = screen.As(back, "show all")
	}
	if m.filter != nil {
		return screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.As(screen.KeyEnter, "keep the filter"), back}}
	}
	filter := keyFilter
	filter.SetEnabled(len(m.s.All) > 0)
	return screen.Keys{
		Footer: []key.Binding{m.Key("resume"), m.Key("replay"), filter, back, m.Key("export"), m.Key("delete"), m.Key("open"), m.Key("review")},
		More:   []key.Binding{screen.KeyUpDown, screen.KeyPaste},
	}
}
