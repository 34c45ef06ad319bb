package projector

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/organise"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/tui/internal/graphics"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/banner"
)

var keySize = screen.Bind("z", "size")

type model struct {
	*screen.Shell
	s *organise.Projector
	// turned counts the pages that have been turned by hand.
	turned int
	// wantsLarge is nil until a size of letters has been chosen.
	wantsLarge *bool
	// resizable is set while a table is on show that fits in either size, and isLarge says which it is in.
	resizable, isLarge bool
	faces              map[graphics.Mosaic][]banner.Face
}

// New returns the screen.
func New(sh *screen.Shell, s *organise.Projector) screen.Display {
	return &model{Shell: sh, s: s, faces: map[graphics.Mosaic][]banner.Face{}}
}

func (m *model) Handle(msg tea.Msg) bool {
	if m.resizable && screen.Pressed(msg, keySize) {
		m.wantsLarge = new(!m.isLarge)
		return true
	}
	by := screen.Step(msg, "left", "right") + screen.Step(msg, "pgup", "pgdown")
	m.turned += by
	return by != 0
}

func (m *model) Keys() screen.Keys {
	size := keySize
	size.SetEnabled(m.resizable)
	return screen.Keys{Footer: append(m.CommandKeys(), screen.As(screen.KeySideway, "page"), size)}
}

func (m *model) View() string {
	s, page := m.s, m.Page(m.Width, m.Height)
	r := s.Report()
	frame := screen.Frame{Title: []string{r.Title}, Corner: r.Stage(), Notice: screen.Refusal(s.Trouble)}
	var body []string
	m.resizable = false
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
