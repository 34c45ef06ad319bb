package quizzing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/demo"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
	"github.com/backrank/backrank/variants"
)

func (m *model) stage() screen.Stage { return m.Stage(m.sheet.Scene.Variant.Files()) }

func (m *model) View() string {
	t, stage, sheet := m.Theme, m.stage(), m.sheet
	frame := screen.Frame{Title: sheet.Title, Corner: sheet.Learner, Notice: screen.Refusal(sheet.Trouble)}
	if v := sheet.Scene.Variant; v != variants.All()[0] {
		frame.Title = append(slices.Clip(frame.Title), v.Title())
	}
	width := stage.Board.Width()
	scene := screen.Scene{Picture: m.picture(), Above: m.above(width), Below: t.Muted.Render(cmp.Or(sheet.Footnote, t.Moves(latestMoves(sheet.Scene, width))))}
	switch {
	case sheet.Ending != nil:
		scene.Panel, frame.Prompt = m.ending(stage), m.ways.About(t)
	case m.guide.Open:
		origin, played := m.studied()
		scene.Panel = m.guide.Panel(t, origin, played, stage.PanelWidth, stage.PanelHeight)
	default:
		scene.Panel, frame.Prompt = m.panel(stage), m.mover.Prompt(m.placeholder(), stage.Width)
	}
	return stage.Render(frame, scene)
}

// studied leads to the position that the guide explains.
func (m *model) studied() (engine.Position, []engine.Move) {
	if scene := m.sheet.Scene; scene.Studied.Variant() == nil {
		return scene.Origin, scene.Played
	}
	return m.sheet.Scene.Studied, nil
}

func (m *model) placeholder() string {
	if m.sheet.Question == nil {
		return "press enter to go on"
	}
	return map[quiz.Input]string{
		quiz.Square: "click a square, or type its name",
		quiz.Move:   "move a piece, or type the move",
		quiz.Choice: "click an answer, or type its number",
	}[m.sheet.Question.Wants] + map[bool]string{false: "; stuck? type hint"}[m.sheet.Unaided]
}

// latestMoves writes as many of the last moves as fit a width.
func latestMoves(scene quiz.Scene, width int) string {
	for count := min(len(scene.Played), width/3); count > 0; count-- {
		if line := movetree.Written(scene.Latest(count)); len(line) <= width {
			return line
		}
	}
	return ""
}

// above is the row over the board: a race's clock, the latest results, or the caption.
func (m *model) above(width int) string {
	const shown = 10
	t, sheet := m.Theme, m.sheet
	if sheet.Race != nil {
		return scoreboard(t, sheet, width)
	} else if len(sheet.Tally) == 0 {
		return t.Muted.Render(sheet.Caption)
	}
	right, marks := 0, ""
	for i, wasRight := range sheet.Tally {
		mark := t.Bad.Render(t.Glyphs.No)
		if wasRight {
			right, mark = right+1, t.Good.Render(t.Glyphs.Yes)
		}
		if i >= len(sheet.Tally)-shown {
			marks += mark + " "
		}
	}
	return screen.Spread(marks, t.Muted.Render(fmt.Sprintf("%d of %d", right, len(sheet.Tally))), width)
}

// scoreboard draws the clock, the lives that are left and the score.
func scoreboard(t theme.Theme, sheet school.Sheet, width int) string {
	race, seconds, style := sheet.Race, int((sheet.Left+time.Second-1)/time.Second), t.Title
	if seconds <= 10 {
		style = t.Bad
	}
	clock := style.Render(fmt.Sprintf("%d:%02d ", seconds/60, seconds%60))
	lives := t.Bad.Render(strings.Repeat(t.Glyphs.No, race.Misses)) + t.Faint.Render(strings.Repeat(t.Glyphs.Dot, puzzle.SprintLives-race.Misses))
	score := " " + lives + t.Good.Render(fmt.Sprintf("  %s %2d", t.Glyphs.Yes, race.Score))
	return clock + screen.Meter(t, seconds, int(puzzle.SprintTime/time.Second), width-ansi.StringWidth(clock+score)) + score
}

func (m *model) picture() board.Picture {
	picture, moving := m.player.Picture()
	switch scene := m.sheet.Scene; {
	case moving:
	case m.guide.Open:
		studied := cmp.Or(scene.Studied, scene.Position)
		picture = board.Of(studied)
		m.guide.Draw(&picture, studied)
	default:
		picture = demo.Picture(scene)
		m.mark(&picture)
	}
	picture.Flipped = m.mover.Flipped
	return picture
}

// mark draws what is asked about, the latest feedback, and the learner's hand.
func (m *model) mark(picture *board.Picture) {
	scene, q, feedback := m.sheet.Scene, m.sheet.Question, m.sheet.Feedback
	picture.Mark(board.Hint, scene.Pointed...)
	switch {
	case m.refused != nil:
		mover.MarkRefusal(picture, m.refused)
		feedback = quiz.Feedback{}
	case feedback.Tone == quiz.Hinted && q != nil:
		picture.Mark(board.Hint, feedback.Good...)
		feedback.Good = nil
	}
	if feedback.Tone == quiz.Silent {
		picture.Mark(board.Selected, scene.Marked...)
		for _, arrow := range scene.Arrows {
			picture.Arrow(board.Green, arrow.From, arrow.To)
		}
		for _, c := range scene.Castlings {
			picture.ShowCastling(c)
		}
	}
	demo.Mark(picture, feedback)
	switch {
	case q == nil || m.sheet.Ending != nil:
	case q.Wants == quiz.Move:
		m.mover.Mark(picture, scene.Position)
	case q.Wants == quiz.Square:
		m.mover.MarkCursor(picture)
	}
}
