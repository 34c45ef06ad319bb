// Package progress shows what a learner has done: the lessons, a map of the king and rook files that
// they have mastered, and their weak spots.
package progress

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/screens/learners"
)

const (
	sideWidth = 33
	// largeWidth and largeHeight are the page on which the map has room for tall cells.
	largeWidth, largeHeight = 104, 27
)

var (
	keyCursor = screen.Bind("←↑↓→", "pair", "left", "right", "up", "down")
	keyCourse = screen.Bind("c", "course")
)

type progress struct {
	env     *screen.Env
	learner store.Learner
	notice  screen.Notice
	// king and rook are the files under the cursor.
	king, rook int
}

// Open returns a learner's progress.
func Open(env *screen.Env, to route.Progress) (screen.Screen, error) {
	p := &progress{env: env, king: firstKingFile}
	p.load(to.Learner)
	for _, spot := range p.learner.Practice.WeakSpots() {
		if king, rook, isPair := spot.Topic.Files(); isPair {
			p.king, p.rook = king, rook
			break
		}
	}
	return p, nil
}

func (p *progress) load(name string) {
	var err error
	p.learner, err = p.env.Store.Learner(name)
	p.notice = screen.Refusal(err)
}

// Init implements screen.Screen.
func (p *progress) Init() tea.Cmd { return nil }

// Update implements screen.Screen.
func (p *progress) Update(msg tea.Msg) tea.Cmd {
	mouse, clicked := screen.Click(msg)
	_, returned := msg.(screen.ReturnedMsg)
	switch {
	case returned:
		p.load(p.learner.Name)
	case clicked:
		x, y, _ := p.page().At(mouse)
		p.pointAt(p.grid().filesAt(x, y))
	case screen.Pressed(msg, keyCursor):
		down, across := screen.Step(msg, "up", "down"), screen.Step(msg, "left", "right")
		if !p.pointAt(p.king+down, p.rook+across) {
			p.pointAt(p.king+2*down, p.rook+2*across) // over the gap where both would share a file
		}
	case screen.Pressed(msg, screen.KeyBack):
		return screen.Back()
	case screen.Pressed(msg, learners.Key):
		return screen.Push(learners.New(p.env, p.learner.Name, p.load))
	case screen.Pressed(msg, keyCourse):
		return screen.Go(route.Learn{Learner: p.learner.Name})
	case screen.Pressed(msg, screen.KeyEnter):
		return screen.Go(route.Puzzles{Learner: p.learner.Name, Kind: "landing"})
	}
	return nil
}

// pointAt moves the cursor to a pair of files, and reports whether there is such a pair.
func (p *progress) pointAt(king, rook int) bool {
	exists := king >= firstKingFile && king <= lastKingFile && rook >= 0 && rook < files && king != rook
	if exists {
		p.king, p.rook = king, rook
	}
	return exists
}

// Keys implements screen.Screen.
func (p *progress) Keys() screen.Keys {
	return screen.Keys{Footer: []key.Binding{keyCursor, screen.As(screen.KeyEnter, "practise"), keyCourse, learners.Key, screen.KeyBack}}
}

func (p *progress) page() screen.Page {
	if page := p.env.Page(largeWidth, largeHeight); page.Width == largeWidth && page.Height == largeHeight {
		return page
	}
	return p.env.Page(0, 19)
}

// View implements screen.Screen.
func (p *progress) View() string {
	page := p.page()
	width := page.Width - sideWidth - screen.DividerWidth
	frame := screen.Frame{Title: []string{"Progress"}, Corner: p.learner.Name, Notice: p.notice, Keys: p.Keys()}
	return page.Render(frame, page.Divided(p.mastery(width), width, p.side()))
}

// side lists the lessons done, the puzzles solved and the weak spots.
func (p *progress) side() []string {
	t, record := p.env.Theme, p.learner.Practice
	lines := append([]string{p.heading("Lessons", course.Done(p.learner), len(course.All()), sideWidth)}, p.chapters()...)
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
	t := p.env.Theme
	return screen.Spread(t.Title.Render(title), t.Text.Render(fmt.Sprintf("%d of %d", done, total)), width)
}

// chapters gives each chapter a row, with a mark for each of its lessons.
func (p *progress) chapters() []string {
	t, lessons := p.env.Theme, course.All()
	var rows []string
	marks := ""
	for i, lesson := range lessons {
		if p.learner.Done(lesson.ID) {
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
