package progress

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	sideWidth = 33
	// pageWidth and pageHeight are as much as the page can fill.
	pageWidth, pageHeight = 96, 24
)

type progress struct {
	*screen.Shell
	s *school.Progress
	// topics points at one of [practice.Castling].
	topics screen.List
}

// New returns the screen, with its cursor on the weakest of castling's topics.
func New(sh *screen.Shell, s *school.Progress) screen.Display {
	p := &progress{Shell: sh, s: s}
	for _, spot := range slices.Backward(s.Learner.Practice.WeakSpots()) {
		if i := slices.Index(practice.Castling(), spot.Topic); i >= 0 {
			p.topics.Cursor = i
		}
	}
	return p
}

func (p *progress) Handle(msg tea.Msg) bool {
	if screen.Pressed(msg, screen.KeyEnter) {
		return false
	}
	return p.topics.Picked(msg) || p.topics.Ring(msg, len(practice.Castling()))
}

func (p *progress) Keys() screen.Keys {
	return screen.Keys{Footer: append([]key.Binding{screen.KeyUpDown}, p.CommandKeys()...)}
}

func (p *progress) View() string {
	page := p.Page(pageWidth, pageHeight)
	width := page.Width - sideWidth - screen.DividerWidth
	frame := screen.Frame{Title: []string{"Progress"}, Corner: p.s.Learner.Name, Notice: screen.Refusal(p.s.Trouble)}
	return page.Render(frame, page.Divided(p.mastery(width, page.Height), width, p.side()))
}

// side lists the lessons done, the puzzles solved and the weak spots.
func (p *progress) side() []string {
	t, record := p.Theme, p.s.Learner.Practice
	lines := append([]string{p.heading("Lessons", p.s.Learner.CountDone(), len(course.All()), sideWidth)}, p.chapters()...)
	lines = append(lines, "", t.Title.Render("Puzzles"),
		screen.Figure(t, "Solved at the first try", fmt.Sprint(record.Solved), sideWidth),
		screen.Figure(t, "Best sprint", fmt.Sprint(record.BestSprint), sideWidth))
	if len(record.Positions) > 0 {
		lines = append(lines, screen.Figure(t, "From your own games", fmt.Sprint(len(record.Positions)), sideWidth))
	}
	lines = append(lines, "", t.Title.Render("Weak spots"))
	spots := record.WeakSpots()
	for _, spot := range spots {
		lines = append(lines, screen.Spread(t.Warn.Render(spot.Label), t.Muted.Render(fmt.Sprintf("%s %d/%d", t.Glyphs.No, spot.Wrong, spot.Asked)), sideWidth))
	}
	if len(spots) == 0 {
		lines = append(lines, t.Muted.Render("None so far."))
	}
	return lines
}

func (p *progress) heading(title string, done, total, width int) string {
	t := p.Theme
	return screen.Spread(t.Title.Render(title), t.Text.Render(fmt.Sprintf("%d of %d", done, total)), width)
}

// chapters gives each chapter a row, with a mark for each of its lessons.
func (p *progress) chapters() []string {
	t, lessons := p.Theme, course.All()
	var rows []string
	marks := ""
	for i, lesson := range lessons {
		if p.s.Learner.Done(lesson.ID) {
			marks += t.Good.Render(t.Glyphs.Yes)
		} else {
			marks += t.Faint.Render(t.Glyphs.Dot)
		}
		if i+1 == len(lessons) || lessons[i+1].Chapter != lesson.Chapter {
			rows, marks = append(rows, screen.Spread(t.Muted.Render(lesson.Chapter), marks, sideWidth)), ""
		}
	}
	return rows
}
