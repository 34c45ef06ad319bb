package review

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/coach"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
)

// A story lists the game's castling events, and shows the chosen one on the board. It keeps the
// events that it began with, so that the list holds still while the engine works.
type story struct {
	s      *Screen
	events []review.Event
	list   screen.List
}

const (
	storyHeadRows = 2
	storyTextRows = 9
)

func (s *Screen) tellStory() tea.Cmd {
	if len(s.story) == 0 {
		s.notice.Text = coach.NoStory
		return nil
	}
	next := slices.IndexFunc(s.story, func(e review.Event) bool { return s.session.Review.MoveOf(e) >= s.shown-1 })
	s.aside = &story{s: s, events: s.story, list: screen.List{Cursor: max(next, 0)}}
	return nil
}

func (y *story) chosen() review.Event { return y.events[y.list.Cursor] }

func (y *story) place() []engine.Move { return y.s.session.Review.Played(y.chosen().Plies) }

func (y *story) keys() screen.Keys {
	return screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.As(screen.KeyEnter, "lesson"), guide.Key, screen.KeyBack}}
}

func (y *story) listHeight(stage screen.Stage) int {
	return min(len(y.events), stage.PanelHeight-storyHeadRows-1-storyTextRows)
}

func (y *story) handle(msg tea.Msg) tea.Cmd {
	stage := y.s.stage()
	mouse, clicked := screen.Click(msg)
	switch _, row, inside := stage.PanelAt(mouse); {
	case screen.Pressed(msg, screen.KeyEnter):
		return screen.Go(y.s.session.Lesson(y.chosen()))
	case screen.Pressed(msg, screen.KeyBack, keyStory):
		y.s.aside = nil
	case clicked && inside && row < storyHeadRows+y.listHeight(stage):
		y.list.Select(row-storyHeadRows, len(y.events))
	default:
		y.list.Update(msg, len(y.events), y.listHeight(stage))
	}
	return nil
}

func (y *story) draw(_ *screen.Frame, scene *screen.Scene, stage screen.Stage) {
	t, r, width, e := y.s.env.Theme, y.s.session.Review, stage.PanelWidth, y.chosen()
	if p := r.Position(e.Plies); p.Right(e.Color, e.Side) != engine.NoSquare {
		scene.Picture.ShowCastling(p.Castling(e.Color, e.Side))
	} else {
		m := r.Moves[e.Plies-1]
		if mover.MarkMove(&scene.Picture, m.Before, m.Played); e.Kind == review.RightLost {
			scene.Picture.Mark(board.Barred, m.Before.Right(e.Color, e.Side))
		}
	}
	rows := y.list.Rows(t, len(y.events), width, y.listHeight(stage), func(i int) string {
		e, style := y.events[i], t.Text
		if e.Kind == review.Missed || e.Kind == review.Overlooked {
			style = t.Warn
		}
		return t.Faint.Render(fmt.Sprintf("%3d ", r.MoveNumber(e))) + style.Render(e.Color.Title()+" "+e.Title)
	})
	words := []screen.Section{{Lines: screen.Wrap(t.Text, e.Text, width)}, screen.Gap(1)}
	if lesson, ok := course.Named(e.Lesson); ok {
		words = append(words, screen.Section{Lines: screen.Bullet(t.Key.Render("Lesson:"), t.Text, lesson.Title, width)})
	}
	head := screen.Spread(t.Title.Render("The castling story"), t.Muted.Render(fmt.Sprintf("%d of %d", y.list.Cursor+1, len(y.events))), width)
	scene.Panel = slices.Concat([]string{head, rule(t, width)}, rows, []string{rule(t, width)}, screen.Stack(storyTextRows, words...))
}
