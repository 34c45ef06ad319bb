package learn

import (
	"cmp"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/lessons/course"
	"github.com/backrank/backrank/internal/text"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/card"
	"github.com/backrank/backrank/tui/internal/demo"
	"github.com/backrank/backrank/tui/internal/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
	"github.com/backrank/backrank/variants"
)

// noChoice stands until the learner picks one, so that a second Enter never answers by accident.
const noChoice = -1

// How readily each part of the panel gives way. The step's words go only to make room for a reply.
const (
	spareProgress = iota + 1
	spareWords
	spareGap
)

func (s *lessonScreen) stage() screen.Stage { return s.env.Stage(s.run.Scene().Variant.Files()) }

// View implements screen.Screen.
func (s *lessonScreen) View() string {
	t, stage, scene := s.env.Theme, s.stage(), s.run.Scene()
	frame := screen.Frame{Title: []string{"Learn", s.run.Lesson().Title}, Corner: s.learner, Notice: s.notice, Keys: s.Keys()}
	if scene.Variant != variants.All()[0] {
		frame.Title = append(frame.Title, scene.Variant.Title())
	}
	if s.unsaved != nil {
		frame.Notice = screen.Refusal(fmt.Errorf("this lesson is not recorded: %w", s.unsaved))
	}
	shown := screen.Scene{Picture: s.picture(), Above: t.Muted.Render(s.run.Step().Caption), Below: t.Muted.Render(latestMoves(scene, stage.Board.Width()))}
	switch {
	case s.ending != nil:
		shown.Panel = s.ending.panel(t, s.run, stage)
	case s.guide.Open:
		shown.Panel = s.guide.Panel(t, scene.Origin, scene.Played, stage.PanelWidth, stage.PanelHeight)
	default:
		shown.Panel, frame.Prompt = s.panel(stage), s.mover.Prompt(s.placeholder(), stage.Width)
	}
	return stage.Render(frame, shown)
}

func (s *lessonScreen) placeholder() string {
	q := s.run.Question()
	if q == nil {
		return "press enter to go on"
	}
	return map[course.Input]string{
		course.Square: "click a square, or type its name",
		course.Move:   "move a piece, or type the move",
		course.Choice: "click an answer, or type its number",
	}[q.Wants] + "; stuck? type hint"
}

// latestMoves writes as many of the last moves as fit a width.
func latestMoves(scene course.Scene, width int) string {
	for count := len(scene.Played); count > 0; count-- {
		if line := text.Line(scene.Latest(count)); len(line) <= width {
			return line
		}
	}
	return ""
}

// pictureOf draws a scene as its author set it.
func pictureOf(scene course.Scene) board.Picture {
	if !scene.HasPosition() {
		return board.OfRanks(scene.White, scene.Black)
	}
	picture := board.Of(scene.Position)
	if scene.HideRights {
		picture = demo.Unmarked(scene.Position)
	}
	if before, last := scene.Latest(1); len(last) > 0 {
		mover.MarkMove(&picture, before, last[0])
	}
	picture.Flipped = scene.Flipped
	return picture
}

func (s *lessonScreen) picture() board.Picture {
	scene, q, feedback := s.run.Scene(), s.run.Question(), s.run.Feedback()
	picture, moving := s.player.Picture()
	if !moving {
		picture = pictureOf(scene)
	}
	picture.Flipped = s.mover.Flipped
	switch {
	case moving || s.ending != nil:
		return picture
	case s.guide.Open:
		s.guide.Draw(&picture, scene.Position)
		return picture
	case feedback.Tone == course.Silent || feedback.Tone == course.Unclear:
		picture.Mark(board.Selected, scene.Marked...)
		for _, c := range scene.Castlings {
			picture.ShowCastling(c)
		}
	case feedback.Tone == course.Hinted:
		picture.Mark(board.Hint, feedback.Good...)
		feedback.Good = nil
	}
	demo.Mark(&picture, feedback.Reply)
	picture.Mark(board.Selected, feedback.Named...)
	for square, label := range feedback.Labels {
		picture.Label(square, label)
	}
	if q != nil && q.Wants == course.Move {
		s.mover.Mark(&picture, scene.Position)
	} else if q != nil && q.Wants == course.Square {
		s.mover.MarkCursor(&picture)
	}
	return picture
}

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
		return screen.Notice{Tone: screen.Good, Text: cmp.Or(feedback.Text, "Right.")}.Lines(t, width)
	case course.Wrong:
		return screen.Notice{Tone: screen.Bad, Text: cmp.Or(feedback.Text, "Not that one.")}.Lines(t, width)
	case course.Hinted:
		return screen.Bullet(t.Accent.Render("?"), t.Accent, feedback.Text, width)
	}
	return screen.Notice{Tone: screen.Warning, Text: feedback.Text}.Lines(t, width)
}
