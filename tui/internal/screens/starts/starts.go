package starts

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/starts"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

var keyPage = screen.Bind("tab", "notes", "tab", "shift+tab")

// A page is what the panel shows.
type page int

const (
	startsPage page = iota
	notesPage
	rulesPage
	pages
)

type model struct {
	*screen.Shell
	s    *starts.Session
	page page
	// list is of the starts or the variants, whichever the page shows.
	list, topics screen.List
	mover        *mover.Mover
	guide        guide.Guide
}

// New returns the screen.
func New(sh *screen.Shell, s *starts.Session) screen.Display {
	return &model{Shell: sh, s: s, mover: mover.New(sh), topics: screen.List{Shared: &s.Cursor}}
}

func (m *model) variant() *variants.Variant { return m.s.Shown.Variant }

func (m *model) Typing() bool { return m.mover.Typing() }

func (m *model) Told(reply session.Reply) {
	m.guide.Follow(reply)
}

func (m *model) Handle(msg tea.Msg) bool {
	if !m.Typing() && screen.Pressed(msg, m.Key("random")) {
		return false
	}
	switch event := m.mover.Type(msg); {
	case event.Kind == mover.Typed:
		m.page %= rulesPage
		m.Do(event.Text)
	case event.Kind == mover.Used, m.guide.Handle(msg):
	case screen.Pressed(msg, keyPage):
		m.page = page(screen.Cycle(int(m.page), screen.Step(msg, "shift+tab", "tab"), int(pages)))
	case m.page != startsPage && screen.Pressed(msg, screen.KeyBack), m.page == rulesPage && screen.Pressed(msg, screen.KeyEnter):
		m.page = startsPage
	case m.page == notesPage:
		return m.useNotes(msg)
	default:
		return m.useList(msg)
	}
	return true
}

func (m *model) useList(msg tea.Msg) bool {
	cursor, count, height := m.listed(m.stage())
	m.list.Cursor = cursor
	switch by := screen.Step(msg, "left", "right"); {
	case by != 0:
		m.StepVariant(m.variant(), by)
	case !m.list.Update(msg, count, height) && (!screen.Clicked(msg) || !m.list.Picked(msg)):
		return false
	case m.page == rulesPage:
		m.StepVariant(m.variant(), m.list.Cursor-cursor)
	default:
		m.s.Show(m.s.List.At(m.list.Cursor))
	}
	return true
}

func (m *model) useNotes(msg tea.Msg) bool {
	before := m.s.Cursor
	switch by := screen.Step(msg, "left", "right"); {
	case by != 0:
		m.Do(map[int]string{-1: "previous", 1: "next"}[by])
	case m.topics.Update(msg, len(m.s.Topics), len(m.s.Topics)):
	case !m.topics.Picked(msg):
		return false
	case m.s.Cursor == before: // a first click only points at a topic
		m.Do(fmt.Sprint("study ", before+1))
	}
	return true
}

func (m *model) Keys() screen.Keys {
	keys := screen.Keys{
		Footer: []key.Binding{keyPage, m.Key("play"), m.Key("find"), m.Key("sort"), screen.As(screen.KeySideway, "variant"), m.Key("random"), screen.KeyBack},
		More:   []key.Binding{screen.As(screen.KeyUpDown, "another start"), screen.Bind("pgup/dn", "a page of starts"), screen.Bind("home/end", "the first or last")},
		Words:  []key.Binding{screen.Bind("518", "go to a number"), screen.Bind("RNBQKBNR", "go to a rank")},
		Line:   true,
	}
	switch {
	case m.Typing():
		keys.Footer = []key.Binding{screen.As(screen.KeyEnter, "go there"), screen.As(screen.KeyBack, "clear")}
	case m.guide.Open:
		keys.Footer = m.guide.Keys()
	case m.page == notesPage:
		keys.Footer = []key.Binding{screen.As(screen.KeyUpDown, "note"), screen.As(screen.KeyEnter, "study it"), screen.As(screen.KeySideway, "start"), screen.As(keyPage, "variants"), screen.KeyBack}
	case m.page == rulesPage:
		keys.Footer = []key.Binding{screen.As(screen.KeyUpDown, "variant"), screen.As(m.Key("random"), "another sample"), screen.As(screen.KeyEnter, "its starts")}
	}
	return keys
}
