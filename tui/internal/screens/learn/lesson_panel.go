package learn

import (
	"cmp"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
	"github.com/backrank/backrank/tui/internal/widget/card"
)

// noChoice stands until the learner picks one, so that a second Enter never answers by accident.
const noChoice = -1

// How readily each part of the panel gives way. The step's words go only to make room for a reply.
const (
	spareProgress = iota + 1
	spareWords
	spareGap
)

func (s *lessonScreen) panel(stage screen.Stage) []string {
	t, width := s.env.Theme, stage.PanelWidth
	q, feedback := s.run.Question(), s.run.Feedback()
	words := screen.Section{Lines: screen.Wrap(t.Text, s.run.Step().Text, width)}
	if feedback.Tone != course.Silent {
		words = screen.Section{Lines: screen.Wrap(t.Muted, s.run.Step().Text, width), Spare: spareWords}
	}
	parts := []screen.Section{{Lines: []string{s.progress(width)}, Spare: spareProgress}, words}
	if start := s.run.Scene().Card; start != nil {
		lines := slices.DeleteFunc(card.Panel(t, *start, width, stage.PanelHeight), func(line string) bool { return line == "" })
		parts = append(parts, screen.Section{Lines: lines, Spare: spareProgress})
	}
	said := screen.Section{Lines: feedbackLines(t, feedback, width)}
	switch {
	case q == nil:
		parts = append(parts, said, screen.Section{Lines: screen.Wrap(t.Text, s.run.Afterword(), width)})
	case feedback.Tone == course.Right:
		parts = append(parts, said, s.asked(q, width))
	default:
		parts = append(parts, s.asked(q, width), said)
	}
	return spaced(stage.PanelHeight, parts)
}

// spaced stacks the parts that fit, with a blank line between them where there is room.
func spaced(height int, parts []screen.Section) []string {
	kept := screen.Stack(height, parts...)
	var sections []screen.Section
	for _, part := range parts {
		if len(part.Lines) > 0 && slices.Contains(kept, part.Lines[0]) {
			sections = append(sections, screen.Gap(spareGap), screen.Section{Lines: part.Lines})
		}
	}
	return screen.Stack(height, sections[min(1, len(sections)):]...)
}

func (s *lessonScreen) progress(width int) string {
	t, done := s.env.Theme, s.run.Index()
	if s.run.Solved() {
		done++
	}
	style := t.Muted
	if s.run.Step().Check {
		style = t.Accent
	}
	return screen.Spread(style.Render(s.run.Place()), screen.Meter(t, done, len(s.run.Lesson().Steps), width-len("Step 14 of 14 ")), width)
}

func (s *lessonScreen) asked(q *course.Question, width int) screen.Section {
	lines := screen.Wrap(s.env.Theme.Title, q.Text, width)
	for i := range q.Choices {
		lines = append(lines, s.choiceLines(q, i, width)...)
	}
	return screen.Section{Lines: lines}
}

func (s *lessonScreen) choiceLines(q *course.Question, index, width int) []string {
	t := s.env.Theme
	lines := screen.Bullet(t.Key.Render(fmt.Sprint(index+1)), t.Text, q.Choices[index], width-1)
	for i, line := range lines {
		if lines[i] = " " + line; index == s.choice {
			lines[i] = t.Selected.Render(screen.Pad(map[bool]string{true: t.Glyphs.Pointer, false: " "}[i == 0]+ansi.Strip(line), width))
		}
	}
	return lines
}

// choiceAt returns the choice under the mouse.
func (s *lessonScreen) choiceAt(mouse tea.Mouse) (int, bool) {
	stage, q := s.stage(), s.run.Question()
	_, y, inside := stage.PanelAt(mouse)
	panel := s.panel(stage)
	for i := range q.Choices {
		lines := s.choiceLines(q, i, stage.PanelWidth)
		if top := slices.Index(panel, lines[0]); inside && y >= top && y < top+len(lines) {
			return i, true
		}
	}
	return 0, false
}

func feedbackLines(t theme.Theme, feedback course.Feedback, width int) []string {
	switch feedback.Tone {
	case course.Right:
		return screen.Notice{Tone: session.Good, Text: cmp.Or(feedback.Text, "Right.")}.Lines(t, width)
	case course.Wrong:
		return screen.Notice{Tone: session.Bad, Text: cmp.Or(feedback.Text, "Not that one.")}.Lines(t, width)
	case course.Hinted:
		return screen.Bullet(t.Accent.Render("?"), t.Accent, feedback.Text, width)
	}
	return screen.Notice{Tone: session.Warning, Text: feedback.Text}.Lines(t, width)
}
