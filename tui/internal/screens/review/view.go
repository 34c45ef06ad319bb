package review

import (
	"cmp"
	"fmt"

	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
	"github.com/backrank/backrank/tui/internal/widget/playerbar"
)

func (s *Screen) stage() screen.Stage { return s.env.Stage(s.session.Game.Variant.Files()) }

// View implements screen.Screen.
func (s *Screen) View() string {
	t := s.env.Theme
	frame := screen.Frame{Title: []string{"Review"}, Keys: s.Keys()}
	if s.session.Review == nil {
		page := s.env.Page(screen.MinWidth, screen.MinHeight)
		return page.Render(frame, cmp.Or(s.notice, screen.Notice{Text: "Reading the game…"}).Lines(t, page.Width))
	}
	stage, p := s.stage(), s.position()
	frame.Title, frame.Notice = append(frame.Title, text.Title(s.session.Game.Start)), s.notice
	bottom := engine.White
	if s.mover.Flipped {
		bottom = engine.Black
	}
	scene := screen.Scene{Picture: board.Of(p), Above: s.bar(bottom.Other(), p, stage), Below: s.bar(bottom, p, stage)}
	switch {
	case s.guide.Open:
		s.guide.Draw(&scene.Picture, p)
		scene.Panel = s.guide.Panel(t, s.session.Game.Start, s.place(), stage.PanelWidth, stage.PanelHeight)
	case s.aside != nil:
		s.aside.draw(&frame, &scene, stage)
	default:
		markJudged(&scene.Picture, s.last())
		scene.Panel = s.panel(stage.PanelWidth, stage.PanelHeight)
		s.prompt(&frame, stage.Width)
	}
	scene.Picture.Flipped = s.mover.Flipped
	return stage.Render(frame, scene)
}

func (s *Screen) prompt(frame *screen.Frame, width int) {
	t := s.env.Theme
	switch {
	case s.export != nil:
		const question = "Export to "
		frame.Prompt = t.Accent.Render(question) + s.export.View(t, "a file's name", width-len(question))
	case s.menu != nil:
		frame.Prompt = s.menu.View(t, width)
		frame.Notice = screen.Notice{Text: words.Sentence(s.menu.actions[s.menu.Cursor].help)}
	default:
		frame.Prompt = s.mover.Prompt("try, best, reply, story, export, or a move's number", width)
	}
}

func (s *Screen) bar(c engine.Color, p engine.Position, stage screen.Stage) string {
	t := s.env.Theme
	bar := playerbar.Bar{Color: c, Name: s.session.Name(c), ToMove: p.Turn() == c}
	if accuracy, known := s.session.Review.Accuracy(c); known {
		bar.Clock = t.Muted.Render("accuracy ") + t.Title.Render(fmt.Sprintf("%.0f%%", accuracy))
	}
	return bar.Render(t, stage.Board.Width())
}

// markJudged draws a move on the position after it: for an error, with the better move and the refutation.
func markJudged(picture *board.Picture, m review.Move) {
	if mover.MarkMove(picture, m.Before, m.Played); m.Verdict == review.OK {
		return
	}
	better := landing(m.Before, m.Best[0])
	picture.Mark(board.Selected, m.Best[0].From())
	picture.Mark(board.Good, better)
	picture.Ghost(better, m.Before.At(m.Best[0].From()))
	if after := m.After(); len(m.Reply) > 0 {
		from, to := m.Reply[0].From(), landing(after, m.Reply[0])
		picture.Mark(board.Fault, from, to)
		picture.Ghost(to, after.At(from))
		if better == from || better == to {
			picture.Label(better, "✓") // a fault hides any other mark
		}
	}
	for _, reason := range m.Reasons {
		picture.Mark(board.Target, reason.Squares...)
	}
	picture.Label(landing(m.Before, m.Played), m.Verdict.Mark())
}

// landing is where a move's piece ends, which for a castling is not the square that the move names.
func landing(p engine.Position, m engine.Move) engine.Square {
	if m.IsCastling() {
		return p.Castling(p.Turn(), engine.CastlingSide(m)).King.To
	}
	return m.To()
}

func styleOf(t theme.Theme, v review.Verdict) lipgloss.Style {
	return [...]lipgloss.Style{t.Text, t.Warn, t.Bad, t.Bad.Bold(true)}[v]
}
