package learn

import (
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

// mostToRevise leaves room for the other ways on.
const mostToRevise = 3

// An ending sums a lesson up, and offers the ways on from it.
type ending struct {
	ways []way
	list screen.List
}

type way struct {
	label string
	take  func() tea.Cmd
}

func newEnding(s *lessonScreen) *ending {
	e := &ending{}
	offer := func(label string, lesson *course.Lesson) {
		e.ways = append(e.ways, way{label, func() tea.Cmd { return s.begin(lesson) }})
	}
	revise := s.run.ToRevise()
	for _, lesson := range revise[:min(len(revise), mostToRevise)] {
		offer("Revise: "+lesson.Title, lesson)
	}
	learner, _ := s.env.Store.Learner(s.learner) // saving has reported any fault
	if next, ok := course.NextFor(learner, s.run.Lesson()); ok {
		offer("Next: "+next.Title, next)
	}
	e.ways = append(e.ways, way{"Practise with puzzles", func() tea.Cmd { return screen.Go(route.Puzzles{Learner: s.learner}) }})
	offer("Take it again", s.run.Lesson())
	e.ways = append(e.ways, way{"All lessons", func() tea.Cmd { return s.toContents }})
	return e
}

func (e *ending) update(msg tea.Msg, s *lessonScreen) tea.Cmd {
	mouse, clicked := screen.Click(msg)
	switch {
	case e.list.Update(msg, len(e.ways), len(e.ways)):
	case screen.Pressed(msg, screen.KeyBack):
		return screen.Back()
	case screen.Pressed(msg, screen.KeyEnter):
		return e.ways[e.list.Cursor].take()
	case clicked:
		stage := s.stage()
		top := len(e.panel(s.env.Theme, s.run, stage)) - len(e.ways)
		if _, y, inside := stage.PanelAt(mouse); inside && e.list.Select(y-top, len(e.ways)) {
			return e.ways[e.list.Cursor].take()
		}
	}
	return nil
}

func (e *ending) panel(t theme.Theme, run *course.Run, stage screen.Stage) []string {
	width := stage.PanelWidth
	return spaced(stage.PanelHeight, []screen.Section{
		{Lines: append([]string{t.Good.Bold(true).Render(t.Glyphs.Yes + " Lesson done")}, screen.Wrap(t.Muted, run.Verdict(), width)...)},
		{Lines: screen.Wrap(t.Text, run.Lesson().Recap, width), Spare: spareWords},
		{Lines: e.list.Rows(t, len(e.ways), width, len(e.ways), func(i int) string { return e.ways[i].label })},
	})
}
