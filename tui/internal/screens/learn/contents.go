package learn

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/screens/learners"
)

const (
	listWidth = 42
	// aboutRows holds a lesson's title and what it is about, so that the board below stays put.
	aboutRows = 8
)

var keyProgress = screen.Bind("p", "progress")

// contents lists the course by chapter, with what a learner has done.
type contents struct {
	env     *screen.Env
	learner store.Learner
	// list moves over the lessons, and rows holds them with the chapters' headings between.
	list   screen.List
	rows   []row
	notice screen.Notice
}

// A row is a lesson, by its index, or else the heading of its chapter.
type row struct {
	lesson  int
	heading bool
}

func newContents(env *screen.Env, learner string) *contents {
	c := &contents{env: env}
	for i, lesson := range course.All() {
		if i == 0 || lesson.Chapter != course.All()[i-1].Chapter {
			c.rows = append(c.rows, row{i, true})
		}
		c.rows = append(c.rows, row{i, false})
	}
	c.switchTo(learner)
	return c
}

// switchTo reads a learner, and points to their first lesson that is not done.
func (c *contents) switchTo(name string) {
	c.list.Cursor = 0
	c.reload(name)
}

// reload reads a learner, and moves on if the lesson pointed at is done.
func (c *contents) reload(name string) {
	var err error
	c.learner, err = c.env.Store.Learner(name)
	c.notice = screen.Refusal(err)
	if next, ok := course.NextFor(c.learner, c.pointedAt()); ok && c.learner.Done(c.pointedAt().ID) {
		c.list.Cursor = slices.Index(course.All(), next)
	}
}

func (c *contents) pointedAt() *course.Lesson { return course.All()[c.list.Cursor] }

// Init implements screen.Screen.
func (c *contents) Init() tea.Cmd { return nil }

// Update implements screen.Screen.
func (c *contents) Update(msg tea.Msg) tea.Cmd {
	_, returned := msg.(screen.ReturnedMsg)
	switch {
	case returned:
		c.reload(c.learner.Name)
	case c.list.Update(msg, len(course.All()), c.page().Height):
	case screen.Pressed(msg, screen.KeyBack):
		return screen.Back()
	case screen.Pressed(msg, learners.Key):
		return screen.Push(learners.New(c.env, c.learner.Name, c.switchTo))
	case screen.Pressed(msg, keyProgress):
		return screen.Go(route.Progress{Learner: c.learner.Name})
	case screen.Pressed(msg, screen.KeyEnter), c.clickOnLesson(msg):
		return screen.Push(newLessonScreen(c.env, c.pointedAt(), c.learner.Name, screen.Back()))
	}
	return nil
}

func (c *contents) clickOnLesson(msg tea.Msg) bool {
	mouse, clicked := screen.Click(msg)
	x, y, inside := c.page().At(mouse)
	rows := c.rowsInSight()
	if !clicked || !inside || x >= listWidth || y < 0 || y >= len(rows) || rows[y].heading {
		return false
	}
	c.list.Cursor = rows[y].lesson
	return true
}

// Keys implements screen.Screen.
func (c *contents) Keys() screen.Keys {
	return screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.As(screen.KeyEnter, "begin"), learners.Key, keyProgress, screen.KeyBack}}
}

func (c *contents) page() screen.Page { return c.env.Page(130, max(len(c.rows), 42)) }

// rowsInSight keeps the cursor in the middle of a list that is too long for the page.
func (c *contents) rowsInSight() []row {
	height := min(c.page().Height, len(c.rows))
	top := max(min(slices.Index(c.rows, row{lesson: c.list.Cursor})-height/2, len(c.rows)-height), 0)
	return c.rows[top : top+height]
}

// View implements screen.Screen.
func (c *contents) View() string {
	t, page := c.env.Theme, c.page()
	done, total := course.Done(c.learner), len(course.All())
	summary := screen.Spread(t.Text.Render(fmt.Sprintf("%d of %d lessons done", done, total)), screen.Meter(t, done, total, listWidth/2-2), listWidth)
	var left []string
	for _, r := range c.rowsInSight() {
		left = append(left, c.row(r))
	}
	divider := " " + t.Rule.Render(t.Glyphs.Bar) + " "
	right := screen.Block(c.preview(page.Width-listWidth-3, page.Height), page.Width-listWidth-3, page.Height)
	for i := range right {
		right[i] = divider + right[i]
	}
	frame := screen.Frame{Title: []string{"Learn"}, Corner: c.learner.Name, Prompt: summary, Notice: c.notice, Keys: c.Keys()}
	return page.Render(frame, screen.Beside(left, listWidth, right))
}

func (c *contents) row(r row) string {
	t, lesson := c.env.Theme, course.All()[r.lesson]
	if r.heading {
		return t.Accent.Render(lesson.Chapter)
	}
	var score string
	if result, done := c.learner.Lessons[lesson.ID]; done {
		style := t.Good
		if result.Right < result.Asked {
			style = t.Warn
		}
		score = style.Render(fmt.Sprintf("%d/%d %s", result.Right, result.Asked, t.Glyphs.Yes))
	}
	title := t.Faint.Render(fmt.Sprintf("%2d ", r.lesson+1)) + t.Text.Render(lesson.Title)
	return screen.Row(t, screen.Spread(title, score, listWidth-2), r.lesson == c.list.Cursor, listWidth)
}

// preview introduces the lesson pointed at, with the board of its first step.
func (c *contents) preview(width, height int) []string {
	t, lesson := c.env.Theme, c.pointedAt()
	status := fmt.Sprintf("%d steps", len(lesson.Steps))
	if result, done := c.learner.Lessons[lesson.ID]; done {
		status += fmt.Sprintf(" %s done %s", t.Glyphs.Dot, result.Done.Local().Format("2 Jan 2006"))
	}
	lines := slices.Concat(screen.Wrap(t.Title, lesson.Title, width), []string{t.Muted.Render(status), ""}, screen.Wrap(t.Text, lesson.About, width))
	scene := course.Begin(lesson).Scene()
	layout := board.Fit(t, scene.Variant.Files(), width, height-aboutRows)
	return append(screen.Block(lines, width, aboutRows), strings.Split(layout.Render(pictureOf(scene)), "\n")...)
}
