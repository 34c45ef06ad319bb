package starts

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/starts"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

var keyRules = screen.Bind("tab", "rules", "tab", "shift+tab")

type model struct {
	*screen.Shell
	s *starts.Session
	// choosing puts the variants and their rules in the panel, in place of the starts and the card.
	choosing bool
	list     screen.List
	mover    *mover.Mover
	guide    guide.Guide
}

// New returns the screen.
func New(sh *screen.Shell, s *starts.Session) screen.Display {
	return &model{Shell: sh, s: s, mover: mover.New(sh)}
}

func (m *model) variant() *variants.Variant { return m.s.Shown.Variant }

func (m *model) startAt(index int) variants.Start {
	start, _ := m.variant().Start(m.variant().First() + index) // the list keeps its rows in range
	return start
}

func (m *model) Typing() bool { return m.mover.Typing() }

func (m *model) Told(reply session.Reply) {
	m.guide.Follow(reply)
}

func (m *model) Handle(msg tea.Msg) bool {
	if !m.Typing() && screen.Pressed(msg, m.Key("random")) {
		return false
	}
	cursor, count, height := m.listed(m.stage())
	m.list.Cursor = cursor
	switch event, by := m.mover.Type(msg), screen.Step(msg, "left", "right"); {
	case event.Kind == mover.Typed:
		m.choosing = false
		m.Do(event.Text)
	case event.Kind == mover.Used, m.guide.Handle(msg):
	case screen.Pressed(msg, keyRules), m.choosing && screen.Pressed(msg, screen.KeyEnter, screen.KeyBack):
		m.choosing = !m.choosing
	case by != 0:
		m.StepVariant(m.variant(), by)
	case !m.list.Update(msg, count, height) && (!screen.Clicked(msg) || !m.list.Picked(msg)):
		return false
	case m.choosing:
		m.StepVariant(m.variant(), m.list.Cursor-cursor)
	default:
		m.s.Shown = m.startAt(m.list.Cursor)
	}
	return true
}

func (m *model) Keys() screen.Keys {
	keys := screen.Keys{
		Footer: []key.Binding{screen.As(screen.KeySideway, "variant"), keyRules, m.Key("random"), m.Key("play"), screen.KeyBack},
		More:   []key.Binding{screen.As(screen.KeyUpDown, "another start"), screen.Bind("pgup/dn", "a page of starts"), screen.Bind("home/end", "the first or last")},
		Words:  []key.Binding{screen.Bind("518", "go to a number"), screen.Bind("RNBQKBNR", "go to a rank")},
		Line:   true,
	}
	switch {
	case m.Typing():
		keys.Footer = []key.Binding{screen.As(screen.KeyEnter, "go there"), screen.As(screen.KeyBack, "clear")}
	case m.guide.Open:
		keys.Footer = m.guide.Keys()
	case m.choosing:
		keys.Footer = []key.Binding{screen.As(screen.KeyUpDown, "variant"), screen.As(m.Key("random"), "another sample"), screen.As(screen.KeyEnter, "its starts")}
	}
	return keys
}
