package learners

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	headingRows = 3
	nameWidth   = 46
)

type model struct {
	*screen.Shell
	s    *school.Learners
	list screen.List
}

// New returns the screen.
func New(sh *screen.Shell, s *school.Learners) screen.Display {
	return &model{Shell: sh, s: s, list: screen.List{Shared: &s.Cursor}}
}

// rows counts the learners and the row that adds one.
func (m *model) rows() int { return len(m.s.All) + 1 }

func (m *model) page() screen.Page {
	return m.Page(screen.MinWidth, max(headingRows+m.rows(), screen.MinHeight-5))
}

func (m *model) Handle(msg tea.Msg) bool {
	for index := range m.s.All {
		if press, ok := msg.(tea.KeyPressMsg); ok && press.Text != "" && press.Text == m.s.Key(index) {
			m.s.Cursor = index
			m.Do("choose")
			return true
		}
	}
	picked := m.list.Picked(msg)
	moved := m.list.Update(msg, m.rows(), m.page().Height-headingRows)
	if picked {
		m.Press("enter")
	}
	return picked || moved
}

func (m *model) Keys() screen.Keys {
	return screen.Keys{Footer: append([]key.Binding{screen.KeyUpDown}, m.CommandKeys()...)}
}

func (m *model) View() string {
	t, page := m.Theme, m.page()
	body := []string{
		t.Text.Render("Who is here? Press the key beside your name."),
		"",
		t.Muted.Render(fmt.Sprintf("      %-*s%9s%17s", nameWidth-4, "Name", "Lessons", "Puzzles solved")),
	}
	return page.Render(screen.Frame{Title: []string{"Learners"}}, append(body, m.list.Draw(m.Shell, m.rows(), page.Width, page.Height-headingRows, m.row)...))
}

func (m *model) row(index int) string {
	t := m.Theme
	if index == len(m.s.All) {
		return t.Accent.Render("+ Add a learner, or a class")
	}
	learner, sign := m.s.All[index], " "
	if learner.Name == m.s.Current {
		sign = t.Good.Render(t.Glyphs.Yes)
	}
	done := fmt.Sprintf("%d of %d", learner.CountDone(), len(course.All()))
	return screen.Pad(t.Key.Render(screen.Pad(m.s.Key(index), 2))+sign+" "+t.Text.Render(learner.Name), nameWidth) + t.Muted.Render(fmt.Sprintf("%9s%17d", done, learner.Practice.Solved))
}
