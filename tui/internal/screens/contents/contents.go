package contents

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/demo"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	listWidth = 46
	// aboutRows holds a lesson's title and what it is about, so that the board below stays put.
	aboutRows = 8
)

type model struct {
	*screen.Shell
	s    *school.Contents
	list screen.List
}

// New returns the screen.
func New(sh *screen.Shell, s *school.Contents) screen.Display {
	return &model{Shell: sh, s: s, list: screen.List{Shared: &s.Cursor}}
}

func (m *model) page() screen.Page { return m.Page(130, 42) }

func (m *model) Handle(msg tea.Msg) bool {
	picked := m.list.Picked(msg)
	moved := m.list.Update(msg, len(m.s.Lessons), m.page().Height)
	if picked {
		m.Do("begin")
	}
	return picked || moved
}

func (m *model) Keys() screen.Keys {
	return screen.Keys{Footer: append([]key.Binding{screen.KeyUpDown}, m.CommandKeys()...)}
}

func (m *model) View() string {
	t, page := m.Theme, m.page()
	done, total, trouble := m.s.Learner.CountDone(), len(course.All()), cmp.Or(m.s.Trouble, m.s.Unread)
	summary := screen.Spread(t.Text.Render(fmt.Sprintf("%d of %d lessons done", done, total)), screen.Meter(t, done, total, listWidth/2-2), listWidth)
	frame := screen.Frame{Title: []string{"Learn"}, Corner: m.s.Learner.Name, Prompt: summary, Notice: screen.Refusal(trouble)}
	if advice := m.s.Advice("Press s to skip a chapter", "Press t to test out"); advice != "" && trouble == nil {
		frame.Prompt, frame.Notice = "", screen.Notice{Text: advice}
	}
	return page.Render(frame, page.Divided(m.rows(page.Height), listWidth, m.preview(page.Width-listWidth-screen.DividerWidth, page.Height)))
}

// rows lists the lessons under their chapters, with the cursor in the middle if they are too many for the page.
func (m *model) rows(height int) (rows []string) {
	t, cursor := m.Theme, 0
	for i, lesson := range m.s.Lessons {
		if i == 0 || lesson.Chapter != m.s.Lessons[i-1].Chapter {
			rows = append(rows, t.Accent.Render(lesson.Chapter))
		}
		if i == m.s.Cursor {
			cursor = len(rows)
		}
		title := t.Faint.Render(fmt.Sprintf("%2d ", i+1)) + t.Text.Render(lesson.Title)
		rows = append(rows, m.Item(screen.Row(t, screen.Spread(title, m.standing(lesson), listWidth-2), i == m.s.Cursor, listWidth), &m.list, i))
	}
	top := screen.FirstInSight(cursor, len(rows), height)
	return rows[top:min(top+height, len(rows))]
}

func (m *model) standing(lesson *course.Lesson) string {
	t, learner := m.Theme, m.s.Learner
	result, said := learner.Lessons[lesson.ID], text.LessonStanding(lesson, learner)
	score := fmt.Sprintf("%d/%d ", result.Right, result.Asked)
	switch standing, called := learner.Standing(lesson), lesson.CalledFor(learner.Practice); {
	case standing == course.Learnt && called:
		return t.Good.Render(score) + t.Warn.Render("revise")
	case standing == course.Learnt:
		return t.Good.Render(score + t.Glyphs.Yes)
	case standing == course.Seen, called:
		return t.Warn.Render(said)
	}
	return t.Muted.Render(said)
}

// preview introduces the lesson pointed at, with the board of its first step.
func (m *model) preview(width, height int) []string {
	t, lesson := m.Theme, m.s.Lesson()
	status := words.Count(lesson.Steps(), "step")
	if m.s.Learner.Done(lesson.ID) {
		status += fmt.Sprintf(" %s done %s", t.Glyphs.Dot, m.s.Learner.Lessons[lesson.ID].Done.Local().Format("2 Jan 2006"))
	}
	lines := slices.Concat(screen.Wrap(t.Title, lesson.Title, width), []string{t.Muted.Render(status), ""}, screen.Wrap(t.Text, lesson.About, width))
	scene := lesson.Cover()
	layout := board.Fit(t, scene.Variant.Files(), width, height-aboutRows)
	return append(screen.Block(lines, width, aboutRows), strings.Split(layout.Render(demo.Picture(scene)), "\n")...)
}
