package progress

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	sideWidth = 33
	// largeWidth and largeHeight are the page on which the map has room for tall cells.
	largeWidth, largeHeight = 104, 27
)

var keyCursor = screen.Bind("←↑↓→", "pair", "left", "right", "up", "down")

type progress struct {
	*screen.Shell
	s *school.Progress
	// king and rook are the files under the cursor.
	king, rook int
}

// New returns the screen, with its cursor on the weakest pair.
func New(sh *screen.Shell, s *school.Progress) screen.Display {
	p := &progress{Shell: sh, s: s, king: firstKingFile}
	for _, spot := range p.s.Learner.Practice.WeakSpots() {
		if king, rook, isPair := spot.Topic.Files(); isPair {
			p.king, p.rook = king, rook
			break
		}
	}
	return p
}

func (p *progress) Handle(msg tea.Msg) bool {
	down, across := screen.Step(msg, "up", "down"), screen.Step(msg, "left", "right")
	if !p.pointAt(p.king+down, p.rook+across) {
		p.pointAt(p.king+2*down, p.rook+2*across) // over the gap where both would share a file
	}
	return screen.Pressed(msg, keyCursor)
}

// pointAt moves the cursor to a pair of files, and reports whether there is such a pair.
func (p *progress) pointAt(king, rook int) bool {
	exists := king >= firstKingFile && king <= lastKingFile && rook >= 0 && rook < files && king != rook
	if exists {
		p.king, p.rook = king, rook
	}
	return exists
}

func (p *progress) Keys() screen.Keys {
	return screen.Keys{Footer: append([]key.Binding{keyCursor}, p.CommandKeys()...)}
}

func (p *progress) page() screen.Page {
	if page := p.Page(largeWidth, largeHeight); page.Width == largeWidth && page.Height == largeHeight {
		return page
	}
	return p.Page(0, 19)
}

func (p *progress) View() string {
	page := p.page()
	width := page.Width - sideWidth - screen.DividerWidth
	frame := screen.Frame{Title: []string{"Progress"}, Corner: p.s.Learner.Name, Notice: screen.Refusal(p.s.Trouble)}
	return page.Render(frame, page.Divided(p.mastery(width), width, p.side()))
}

// side lists the lessons done, the puzzles solved and the weak spots.
func (p *progress) side() []string {
	t, record := p.Theme, p.s.Learner.Practice
	lines := append([]string{p.heading("Lessons", course.Done(p.s.Learner), len(course.All()), sideWidth)}, p.chapters()...)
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
