package review

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/movelist"
)

// A sideline plays out one of the engine's lines.
type sideline struct {
	s     *Screen
	title string
	// from is how many of the game's moves come before the line, and shown how many of its own are on the board.
	from, shown int
	line        []engine.Move
	moves       movelist.List
}

// opener returns the action that opens a line at its first move.
func (s *Screen) opener(title string, from int, line []engine.Move) func() tea.Cmd {
	return func() tea.Cmd {
		s.aside = &sideline{s: s, title: title, from: from, shown: 1, line: line}
		return nil
	}
}

func (l *sideline) place() []engine.Move {
	return append(l.s.session.Review.Played(l.from), l.line[:l.shown]...)
}

func (l *sideline) keys() screen.Keys {
	return screen.Keys{
		Footer: []key.Binding{keyStep, guide.Key, screen.As(screen.KeyBack, "back to the game")},
		More:   []key.Binding{movelist.KeyEnds},
	}
}

func (l *sideline) handle(msg tea.Msg) tea.Cmd {
	if l.shown = step(msg, l.shown, len(l.line)); screen.Pressed(msg, screen.KeyBack, screen.KeyEnter) {
		l.s.aside = nil
	}
	return nil
}

func (l *sideline) draw(_ *screen.Frame, scene *screen.Scene, stage screen.Stage) {
	t, width := l.s.env.Theme, stage.PanelWidth
	before := []engine.Position{l.s.session.Review.Position(l.from)}
	for i, m := range l.line {
		before = append(before, before[i].Play(m))
	}
	if l.shown > 0 {
		mover.MarkMove(&scene.Picture, before[l.shown-1], l.line[l.shown-1])
	}
	played := l.s.last()
	scene.Panel = slices.Concat(
		[]string{t.Title.Render(l.title), t.Muted.Render("These moves are the engine's."), rule(t, width)},
		l.moves.Rows(t, before[0], len(l.line), l.shown, len(l.line), func(ply int) string { return before[ply].SAN(l.line[ply]) }))
	if played.Verdict != review.OK {
		scene.Panel = slices.Concat(scene.Panel, []string{rule(t, width)}, screen.Wrap(t.Text, played.Comment(), width))
	}
}
