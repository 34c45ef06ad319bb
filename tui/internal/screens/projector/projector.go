package projector

import (
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/organise"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/tui/internal/screen"
)

// pageTime is how long each page of a long table stays up.
const pageTime = 8 * time.Second

type model struct {
	*screen.Shell
	s *organise.Projector
	// turned counts the pages that have been turned by hand.
	turned int
}

// New returns the screen.
func New(sh *screen.Shell, s *organise.Projector) screen.Display { return &model{Shell: sh, s: s} }

func (m *model) Handle(msg tea.Msg) bool {
	by := screen.Step(msg, "left", "right") + screen.Step(msg, "pgup", "pgdown")
	m.turned += by
	return by != 0
}

func (m *model) Keys() screen.Keys {
	return screen.Keys{Footer: append(m.CommandKeys(), screen.As(screen.KeySideway, "page"))}
}

func (m *model) View() string {
	s, page := m.s, m.Page(m.Width, m.Height)
	r := s.Report()
	frame := screen.Frame{Title: []string{r.Title}, Corner: r.Stage(), Notice: screen.Refusal(s.Trouble)}
	var body []string
	switch start, revealed := r.Start(r.Round); {
	case s.View != club.ShowStart || r.Round == 0:
		body = m.table(page.Width, page.Height)
		if revealed && s.View == club.ShowPairings {
			frame.Prompt = screen.Center(m.Theme.Accent.Render(start.String()+m.studyNote()), page.Width)
		}
	case revealed:
		body = m.start(start, page.Width, page.Height)
	default:
		body = []string{m.Theme.Title.Render(fmt.Sprint("Round ", r.Round)), "", m.Theme.Text.Render(r.StartNote())}
	}
	for i, row := range body {
		body[i] = screen.Center(row, page.Width)
	}
	return page.Render(frame, append(make([]string, max(page.Height-len(body), 0)/2), body...))
}

// table sets the rows in as few columns as hold them, with a gap under each if there is room, and turns the pages of the rest.
func (m *model) table(width, height int) []string {
	const gutter, above = 5, 3
	t, table := m.Theme, m.s.Table
	lines := table.Lines(width)
	head, rows, wide := lines[0], lines[1:], screen.Widest(lines)
	var note []string
	if table.Note != "" {
		note = screen.Wrap(t.Muted, table.Note, width)
	}
	room := max(height-above-len(note), 1)
	columns := max(min((width+gutter)/(wide+gutter), (len(rows)+room-1)/room), 1)
	title := table.Title
	if pages := (len(rows) + columns*room - 1) / (columns * room); pages > 1 {
		each := (len(rows) + pages - 1) / pages
		page := screen.Cycle(int(m.s.Now().Sub(m.s.Since)/pageTime), m.turned, pages)
		rows, title = rows[min(page*each, len(rows)):min((page+1)*each, len(rows))], fmt.Sprintf("%s (%d of %d)", title, page+1, pages)
	}
	var body []string
	tall := max((len(rows)+columns-1)/columns, 1)
	for column := range slices.Chunk(rows, tall) {
		block := []string{t.Muted.Render(screen.Pad(head, wide))}
		for i, row := range column {
			style := t.Text
			if 2*tall <= room {
				block = append(block, "")
			} else if i%2 == 1 { // a stripe leads the eye along the row
				style = t.Selected
			}
			block = append(block, style.Bold(true).Render(screen.Pad(row, wide)))
		}
		if body != nil {
			block = screen.Beside(body, screen.Widest(body)+gutter, block)
		}
		body = block
	}
	if len(note) > 0 && len(body) <= room {
		body = append(body, "")
	}
	return slices.Concat([]string{t.Title.Render(title), ""}, screen.Block(body, screen.Widest(body), len(body)), note)
}
