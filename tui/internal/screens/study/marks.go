package study

import (
	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/theme"
)

// markError draws the better move and the refutation, on the position after an error.
func markError(picture *board.Picture, m review.Move) {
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
