package study

import (
	"cmp"

	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/theme"
)

// picture draws a position with its annotator's marks, and over those the review's, the engine's and the mouse's.
func (m *model) picture(at *movetree.Node) board.Picture {
	picture := board.Of(at.Position)
	mover.MarkLast(&picture, at)
	for _, shape := range at.Shapes() {
		picture.Arrow(cmp.Or(board.BrushOf(byte(shape.Ink)), board.Blue), shape.From, shape.To)
	}
	if glyph := moveGlyph(at); glyph != 0 && at.Move != engine.NullMove {
		picture.Label(landing(at.Parent.Position, at.Move), glyph.String())
	}
	if judged, _ := m.s.JudgedAt(at); judged.Verdict != review.OK {
		picture.Label(landing(judged.Before, judged.Played), judged.Verdict.Mark())
		if !m.s.Sealed() {
			markAnswer(&picture, judged)
		}
	}
	if a, _ := m.s.Analysis(); len(a.Lines) > 0 {
		picture.MoveArrow(map[bool]board.Brush{false: board.Blue, true: board.Red}[a.Threat], a.Position, a.Lines[0].Moves[0])
	}
	m.mover.Mark(&picture, at.Position)
	mover.MarkRefusal(&picture, m.refused)
	return picture
}

// markAnswer draws the better move and the refutation, on the position after an error.
func markAnswer(picture *board.Picture, m review.Move) {
	picture.MoveArrow(board.Green, m.Before, m.Best[0])
	if len(m.Reply) > 0 {
		picture.MoveArrow(board.Red, m.After(), m.Reply[0])
	}
	for _, reason := range m.Reasons {
		picture.Mark(board.Target, reason.Squares...)
	}
}

func (m *model) placingPicture() board.Picture {
	built, _ := m.s.Placed()
	picture := board.OfRanks(built.Ranks())
	if files := built.Files(); len(files) > 0 {
		c, file := engine.Color((len(files)-1)%2), files[len(files)-1]
		picture.Mark(board.LastMove, engine.SquareAt(file, c.HomeRank()), engine.SquareAt(m.s.Game.Variant.FacingFile(file), c.Other().HomeRank()))
	}
	return picture
}

// moveGlyph is the annotator's verdict on a move, or 0.
func moveGlyph(n *movetree.Node) pgn.Glyph {
	for _, glyph := range n.Glyphs {
		if glyph >= pgn.Good && glyph <= pgn.Dubious {
			return glyph
		}
	}
	return 0
}

func glyphStyle(t theme.Theme, glyph pgn.Glyph, otherwise lipgloss.Style) lipgloss.Style {
	switch glyph {
	case pgn.Good, pgn.Brilliant:
		return t.Good
	case pgn.Dubious:
		return styleOf(t, review.Inaccuracy)
	case pgn.Mistake:
		return styleOf(t, review.Mistake)
	case pgn.Blunder:
		return styleOf(t, review.Blunder)
	}
	return otherwise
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
