package study

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	storyHeadRows = 2
	storyTextRows = 9
)

// followStory moves through the open story, and reports whether the message was for it.
func (m *model) followStory(msg tea.Msg) bool {
	used := m.events.Picked(msg) || m.events.Update(msg, len(m.s.Telling), storyTextRows)
	if screen.Pressed(msg, screen.KeyEnter) {
		m.Do("lesson")
	}
	return used
}

func (m *model) storyPicture() board.Picture {
	r, e := m.s.Review(), m.s.Telling[m.s.Event]
	p := r.Position(e.Plies)
	picture := board.Of(p)
	if p.Right(e.Color, e.Side) != engine.NoSquare {
		picture.ShowCastling(p.Castling(e.Color, e.Side))
		return picture
	}
	last := r.Moves[e.Plies-1]
	mover.MarkMove(&picture, last.Before, last.Played)
	if e.Kind == review.RightLost {
		picture.Mark(board.Barred, last.Before.Right(e.Color, e.Side))
	}
	return picture
}

func (m *model) storyPanel(width, height int) []string {
	t, events := m.Theme, m.s.Telling
	rows := m.events.Draw(m.Shell, len(events), width, min(len(events), height-storyHeadRows-1-storyTextRows), func(i int) string {
		e, style := events[i], t.Text
		if e.Kind == review.Missed || e.Kind == review.Overlooked {
			style = t.Warn
		}
		return t.Faint.Render(fmt.Sprintf("%3d ", m.s.Review().MoveNumber(e))) + style.Render(e.Color.Title()+" "+e.Title)
	})
	told := []screen.Section{{Lines: screen.Wrap(t.Text, t.Moves(events[m.s.Event].Text), width)}, screen.Gap(1)}
	if lesson, ok := course.Named(events[m.s.Event].Lesson); ok {
		told = append(told, screen.Section{Lines: screen.Bullet(t.Key.Render("Lesson:"), t.Text, lesson.Title, width)})
	}
	head := screen.Spread(t.Title.Render("The castling story"), t.Muted.Render(fmt.Sprintf("%d of %d", m.s.Event+1, len(events))), width)
	return slices.Concat([]string{head, rule(t, width)}, rows, []string{rule(t, width)}, screen.Stack(storyTextRows, told...))
}
