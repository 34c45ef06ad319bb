package study

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/study"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/movelist"
)

var (
	keyStep    = screen.Bind("←→", "step", "left", "right")
	keyMore    = screen.Bind("space", "more of a comment")
	keyActions = screen.Bind("enter", "actions")
)

type model struct {
	*screen.Shell
	s *study.Session

	mover *mover.Mover
	guide guide.Guide
	moves movelist.List
	// ways chooses the way on that the right arrow takes, and events moves through the story.
	ways, events screen.List
	// at is the position that ways and commentPage belong to.
	at          *movetree.Node
	commentPage int
	wrapped     wrapping
}

// New returns the screen.
func New(sh *screen.Shell, s *study.Session) screen.Display {
	return &model{Shell: sh, s: s, mover: mover.New(sh), events: screen.List{Shared: &s.Event}}
}

// Typing matters since a move may end with a question mark.
func (m *model) Typing() bool { return m.mover.Typing() }

func (m *model) Told(reply session.Reply) {
	if at := m.s.Board().At; at != m.at {
		m.at, m.ways, m.commentPage = at, screen.List{}, 0
	}
	m.guide.Follow(reply)
}

// choosing reports whether the ways on are listed. A review has the arrows for its errors.
func (m *model) choosing() bool { return m.s.Review() == nil && m.at != nil && len(m.at.Children) > 1 }

func (m *model) Handle(msg tea.Msg) bool {
	// Anything as short as a move is typed.
	if paste, ok := msg.(tea.PasteMsg); ok && (len(strings.Fields(paste.Content)) > 1 || strings.Contains(paste.Content, "/")) {
		return m.Pasted(msg)
	}
	if m.guide.Handle(msg) {
		return true
	}
	if screen.Pressed(msg, keyMore) && !m.Typing() {
		m.commentPage++
		return true
	}
	switch event := m.mover.Type(msg); {
	case event.Kind == mover.Typed:
		m.Do(event.Text)
	case event.Kind == mover.Used, m.s.Telling != nil && m.followStory(msg):
	case screen.Pressed(msg, keyActions):
		m.OpenMenu()
	case !m.choosing():
		return movelist.Scroll(m.Shell, msg)
	case m.ways.Picked(msg), screen.Step(msg, "left", "right") > 0 && m.ways.Cursor > 0:
		m.Do(fmt.Sprint("line ", m.ways.Cursor+1))
	default:
		return m.ways.Ring(msg, len(m.at.Children)) || movelist.Scroll(m.Shell, msg)
	}
	return true
}

func (m *model) Keys() screen.Keys {
	keys := screen.Keys{Line: true, More: []key.Binding{keyMore}, Words: []key.Binding{screen.Bind(m.Theme.Moves("Nf3, 12"), "a move, or its number")}}
	back := screen.KeyBack
	if m.Key("leave").Enabled() {
		back = screen.As(back, "leave line")
	} else if m.s.Analysing() {
		back = screen.As(back, "stop")
	}
	switch {
	case m.guide.Open:
		keys.Footer = m.guide.Keys()
	case m.s.Telling != nil:
		keys.Footer = []key.Binding{screen.KeyUpDown, screen.As(screen.KeyEnter, "lesson"), screen.KeyBack}
	case m.at == nil:
		keys.Footer = []key.Binding{keyActions, back}
	case m.s.Review() != nil:
		keys.Footer = []key.Binding{keyStep, screen.As(screen.KeyUpDown, "errors"), keyActions, back, screen.As(m.Key("try"), "try again"), guide.Key}
	default:
		lines := screen.As(screen.KeyUpDown, "lines")
		lines.SetEnabled(m.choosing())
		keys.Footer = []key.Binding{keyStep, lines, guide.Key, keyActions, back, m.Key("review")}
	}
	return keys
}
