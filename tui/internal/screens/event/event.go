package event

import (
	"strconv"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/organise"
	"github.com/backrank/backrank/tui/internal/screen"
)

var keyTabs = screen.Bind("tab", "next table", "tab", "shift+tab")

type model struct {
	*screen.Shell
	s     *organise.Session
	lists [len(organise.Tabs)]screen.List
	// later counts the crosstable's last rounds that have been scrolled out of sight.
	later int
}

// New returns the screen.
func New(sh *screen.Shell, s *organise.Session) screen.Display { return &model{Shell: sh, s: s} }

func (m *model) list() *screen.List {
	list := &m.lists[m.s.Tab]
	list.Shared = m.s.Cursor()
	return list
}

func (m *model) Handle(msg tea.Msg) bool {
	s := m.s
	paste, pasted := msg.(tea.PasteMsg)
	_, pressed := msg.(tea.KeyPressMsg)
	switch sideways, before := screen.Step(msg, "left", "right"), *s.Cursor(); {
	case s.Reasons != nil && (pressed || screen.Clicked(msg)):
		s.Reasons = nil
	case screen.Pressed(msg, keyTabs):
		m.Answer(s.Turn(screen.Step(msg, "shift+tab", "tab")))
	case sideways != 0:
		m.step(sideways)
	case pasted && s.Tab == organise.Players:
		m.Do("add " + paste.Content)
	case screen.Clicked(msg) && m.list().Picked(msg):
		if *s.Cursor() == before || s.Tab == organise.Regulars { // a first click only points at a row
			m.Press("enter")
		}
	default:
		return m.list().Update(msg, len(s.Table.Rows), m.page().Height/2)
	}
	return true
}

func (m *model) step(by int) {
	switch s := m.s; {
	case s.Tab == organise.Rules:
		m.Answer(s.Nudge(by))
	case s.Tab == organise.Crosstable:
		m.later = max(m.later-by, 0)
	case s.Tab == organise.Pairings && s.Round+by >= 1 && s.Round+by <= len(s.Event.Rounds):
		m.Do("round " + strconv.Itoa(s.Round+by))
	}
}

func (m *model) Keys() screen.Keys {
	var footer, more []key.Binding
	switch m.s.Tab {
	case organise.Rules:
		footer = []key.Binding{screen.As(m.Key("set"), "edit"), screen.KeySideway, keyTabs}
	case organise.Players:
		footer = []key.Binding{m.Key("add"), m.Key("import"), m.Key("edit"), m.Key("withdraw"), m.Key("return"), m.Key("bye"), m.Key("remove")}
		more = []key.Binding{screen.Bind("paste", "enter a list of players")}
	case organise.Regulars:
		footer = []key.Binding{screen.As(m.Key("tick"), "in or out"), m.Key("forget"), m.Key("find"), keyTabs}
	case organise.Pairings:
		for _, result := range [][2]string{{"1-0", "White wins"}, {"1/2", "draw"}, {"0-1", "Black wins"}} {
			footer = append(footer, screen.As(m.Key(result[0]), result[1]))
		}
		footer = append(footer, screen.As(m.Key("result"), "more"), m.Key("undo"), m.Key("why"), m.Key("play"), m.Key("scoresheet"), m.Key("overrule"))
		more = []key.Binding{screen.As(screen.KeySideway, "another round")}
	case organise.Crosstable:
		more = []key.Binding{screen.As(screen.KeySideway, "other rounds")}
		fallthrough
	default:
		footer = []key.Binding{m.Key("print"), m.Key("export"), m.Key("projector"), m.Key("find"), keyTabs}
	}
	return screen.Keys{Footer: append(footer, screen.KeyBack), More: append(more, keyTabs)}
}
