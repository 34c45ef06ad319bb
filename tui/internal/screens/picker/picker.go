package picker

import (
	"fmt"
	"path/filepath"
	"strconv"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/study"
	"github.com/backrank/backrank/tui/internal/screen"
)

type model struct {
	*screen.Shell
	s      *study.Picker
	filter screen.Input
	list   screen.List
}

// New returns the screen, which narrows the list as the player types.
func New(sh *screen.Shell, s *study.Picker) screen.Display {
	return &model{Shell: sh, s: s, filter: screen.NewInput(100), list: screen.List{Shared: &s.Cursor}}
}

func (m *model) Told(reply session.Reply) {
	if reply.Show == session.ShowAgain {
		m.filter.Set(m.s.Filter)
	}
}

func (m *model) Handle(msg tea.Msg) bool {
	switch {
	case m.list.Picked(msg):
		m.Press("enter")
	case m.list.Update(msg, len(m.s.Matching), m.page().Height-1):
	case m.filter.Update(msg):
		m.s.Narrow(m.filter.Text())
	default:
		return false
	}
	return true
}

func (m *model) Keys() screen.Keys {
	back := screen.KeyBack
	if m.s.Filter != "" {
		back = screen.As(back, "show all")
	}
	return screen.Keys{
		Footer: []key.Binding{screen.KeyUpDown, m.Key("open"), back},
		More:   []key.Binding{screen.Bind("pgup pgdn", "a page at a time"), screen.Bind("home end", "first, last game")},
	}
}

func (m *model) page() screen.Page { return m.Page(130, 50) }

func (m *model) View() string {
	t, page := m.Theme, m.page()
	numberWidth := max(len(strconv.Itoa(len(m.s.All))), 2)
	flexible := page.Width - numberWidth - 28
	nameWidth := min(flexible*3/8, 30)
	row := func(number, white, black, result, date, event string) string {
		return t.Faint.Render(fmt.Sprintf("%*s ", numberWidth, number)) + " " +
			screen.Pad(white, nameWidth) + " " + screen.Pad(black, nameWidth) + " " + screen.Pad(result, 8) +
			t.Muted.Render(screen.Pad(date, 11)+event)
	}
	var body []string
	switch {
	case len(m.s.Matching) > 0:
		body = append(body, "  "+t.Faint.Render(ansi.Strip(row("#", "White", "Black", "Result", "Date", "Event"))))
	case len(m.s.All) > 0:
		body = append(body, t.Muted.Render("  No game matches."))
	}
	body = append(body, m.list.Draw(m.Shell, len(m.s.Matching), page.Width, page.Height-1, func(i int) string {
		e := m.s.Entry(m.s.Matching[i])
		return row(strconv.Itoa(e.Number), e.White, e.Black, e.Result, e.Date, e.Event)
	})...)
	return page.Render(screen.Frame{
		Title: []string{"Choose a game", filepath.Base(m.s.To.File.Name)}, Corner: session.Count(len(m.s.Matching), len(m.s.All), m.s.Complete),
		Prompt: m.filter.Prompt(t, "type a name, an event, a year or a game's number", page.Width),
	}, body)
}
