package learn

import (
	"fmt"

	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/demo"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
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
