package listing

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	// wordRows is what a board leaves for the words about it, and gridDetailRows what a grid does.
	wordRows, gridDetailRows = 10, 3
	leastDetailWidth         = 31
)

type model struct {
	*screen.Shell
	s    session.Lister
	list screen.List
	// firstColumn is the leftmost in sight, of those after the names.
	firstColumn int
}

// New returns the screen.
func New(sh *screen.Shell, s session.Lister) screen.Display { return &model{Shell: sh, s: s} }

func (m *model) page(l session.Listing) screen.Page {
	if l.Column != nil {
		return m.Page(max(100, 16*len(l.Head)), max(len(l.Rows)+gridDetailRows+2, 19))
	}
	return m.Page(120, max(len(l.Rows)+1, 34))
}

func (m *model) Handle(msg tea.Msg) bool {
	l := m.s.Listing()
	m.list.Shared = l.Cursor
	switch before := *l.Cursor; {
	case screen.Clicked(msg) && m.list.Picked(msg):
		if *l.Cursor == before { // a first click points at a row, and a second opens it
			m.Press("enter")
		}
		return true
	default:
		return m.list.Update(msg, len(l.Rows), m.page(l).Height/2)
	}
}

func (m *model) Keys() screen.Keys {
	return screen.Keys{Footer: m.CommandKeys(), More: []key.Binding{screen.KeyUpDown}}
}

func (m *model) View() string {
	l := m.s.Listing()
	page, frame := m.page(l), screen.Frame{Title: l.Title, Corner: l.Corner, Notice: screen.Refusal(l.Trouble)}
	m.list.Shared = l.Cursor
	switch {
	case len(l.Rows) == 0:
		return page.Render(frame, m.detail(l, min(page.Width, 72), page.Height))
	case l.Column != nil:
		height := page.Height - gridDetailRows - 1
		return page.Render(frame, slices.Concat(screen.Block(m.table(l, page.Width, height), page.Width, height+1), m.detail(l, page.Width, gridDetailRows)))
	}
	aside := max(leastDetailWidth, page.Width*2/5)
	width := page.Width - aside - screen.DividerWidth
	return page.Render(frame, page.Divided(m.table(l, width, page.Height), width, m.detail(l, aside, page.Height)))
}

func (m *model) style(tone session.Tone) lipgloss.Style {
	return [...]lipgloss.Style{m.Theme.Text, m.Theme.Good, m.Theme.Warn, m.Theme.Bad}[tone]
}

// detail sets the first paragraph as a title, and leaves the last ones out for room.
func (m *model) detail(l session.Listing, width, height int) []string {
	var sections []screen.Section
	if picture, ok := pictureOf(l); ok {
		drawing := board.Fit(m.Theme, picture.Files(), width, height-wordRows).Render(picture)
		sections = append(sections, screen.Section{Lines: strings.Split(drawing, "\n")})
	}
	for i, paragraph := range l.Detail {
		style := m.style(paragraph.Tone)
		if i == 0 && paragraph.Tone == session.Neutral {
			style = m.Theme.Title
		}
		if paragraph.Text == "" {
			continue
		} else if len(sections) > 0 {
			sections = append(sections, screen.Gap(1))
		}
		sections = append(sections, screen.Section{Lines: screen.Wrap(style, words.CleanLines(paragraph.Text), width)})
	}
	lines := screen.Stack(height, sections...)
	if len(lines) > height {
		lines[height-1] = screen.Cut(lines[height-1], width-2) + m.Theme.Faint.Render(" "+m.Theme.Glyphs.Ellipsis)
	}
	return lines
}

func pictureOf(l session.Listing) (board.Picture, bool) {
	switch {
	case l.Position.Variant() != nil:
		picture := board.Of(l.Position)
		picture.Flipped = l.Position.Turn() == engine.Black
		return picture, true
	case l.White != "":
		return board.OfRanks(l.White, l.Black), true
	}
	return board.Picture{}, false
}
