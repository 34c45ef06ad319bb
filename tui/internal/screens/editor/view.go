package editor

import (
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

func (m *model) stage() screen.Stage { return m.Stage(m.s.Draft.Variant.Files()) }

func (m *model) View() string {
	stage := m.stage()
	frame := screen.Frame{
		Title:  []string{"Position editor", m.s.Draft.Variant.Title()},
		Prompt: m.mover.Prompt("Ke1 places White's king, ke8 Black's; xe4, e2e4, a FEN, play", stage.Width),
	}
	return stage.Render(frame, screen.Scene{Picture: m.picture(), Panel: m.panel(stage.PanelWidth, stage.PanelHeight)})
}

func (m *model) picture() board.Picture {
	picture := board.Empty(m.s.Draft.Variant.Files())
	for square, piece := range m.s.Draft.Pieces {
		picture.Put(square, piece)
	}
	picture.Mark(board.Right, m.s.Draft.Rights...)
	if p, err := m.s.Draft.Position(); err == nil {
		if picture = board.Of(p); m.guide.Open {
			m.guide.Draw(&picture, p)
		}
	}
	picture.Mark(board.Selected, m.held)
	m.mover.MarkCursor(&picture)
	return picture
}

func (m *model) panel(width, height int) []string {
	t := m.Theme
	p, err := m.s.Draft.Position()
	if m.guide.Open && err == nil {
		return m.guide.Panel(t, p, nil, width, height)
	}
	var lines []string
	if !m.guide.Open {
		for _, row := range m.controls() {
			lines = append(lines, row.View(m.Shell))
		}
	}
	if err != nil {
		return append(lines, screen.Notice{Tone: session.Warning, Text: screen.Refusal(err).Text}.Lines(t, width)...)
	}
	for c := range engine.Color(2) {
		lines = append(lines, t.Title.Render(c.Title()))
		for _, side := range []variants.Side{variants.Low, variants.High} {
			lines = append(lines, guide.Summary(t, p.Castling(c, side)))
		}
	}
	fen := screen.Wrap(t.Muted, "\n"+ansi.Hardwrap(p.FEN(), width, true), width)
	return screen.Stack(height, screen.Section{Lines: lines}, screen.Section{Lines: fen, Spare: 1})
}
