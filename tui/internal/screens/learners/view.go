package learners

import (
	"fmt"

	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	headingRows = 3
	nameWidth   = 46
)

func (s *Screen) page() screen.Page {
	return s.env.Page(screen.MinWidth, max(headingRows+s.rows(), screen.MinHeight-5))
}

func (s *Screen) listHeight() int { return s.page().Height - headingRows }

// View implements screen.Screen.
func (s *Screen) View() string {
	t, page := s.env.Theme, s.page()
	frame := screen.Frame{Title: []string{"Learners"}, Notice: s.notice, Keys: s.Keys()}
	switch {
	case s.naming != nil && s.renaming:
		frame.Prompt = s.naming.Prompt(t, "a new name for "+s.pointedAt(), page.Width)
	case s.naming != nil:
		frame.Prompt = s.naming.Prompt(t, "the new learner's name", page.Width)
	case s.removing != nil:
		frame.Prompt = s.removing.View(t, page.Width)
	}
	body := []string{
		t.Text.Render("Who is learning? Each name keeps its own lessons and practice."),
		"",
		t.Muted.Render(fmt.Sprintf("    %-*s%9s%17s", nameWidth-2, "Name", "Lessons", "Puzzles solved")),
	}
	return page.Render(frame, append(body, s.list.Rows(t, s.rows(), page.Width, s.listHeight(), s.row)...))
}

func (s *Screen) row(index int) string {
	t := s.env.Theme
	if index == len(s.learners) {
		return t.Accent.Render("+ Add a learner")
	}
	learner, sign := s.learners[index], " "
	if learner.Name == s.current {
		sign = t.Good.Render(t.Glyphs.Yes)
	}
	lessons := fmt.Sprintf("%d of %d", course.Done(learner), len(course.All()))
	return screen.Pad(sign+" "+t.Text.Render(learner.Name), nameWidth) + t.Muted.Render(fmt.Sprintf("%9s%17d", lessons, learner.Practice.Solved))
}
