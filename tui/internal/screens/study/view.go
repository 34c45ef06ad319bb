package study

import (
	"cmp"
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
	"github.com/backrank/backrank/tui/internal/widget/clockface"
	"github.com/backrank/backrank/tui/internal/widget/playerbar"
)

func (m *model) View() string {
	t, stage, shown := m.Theme, m.Stage(m.s.Game.Variant.Files()), m.s.Board()
	width, height := stage.PanelWidth, stage.PanelHeight
	m.commentPages = 0
	frame := screen.Frame{Title: []string{m.s.Name(), m.s.Title}, Corner: m.corner(), Prompt: m.line.Prompt(t, m.placeholder(), stage.Width)}
	if m.mover.Asking() {
		frame.Prompt = m.mover.Prompt("", stage.Width)
	}
	near := engine.White
	if shown.Flipped {
		near = engine.Black
	}
	scene := screen.Scene{Above: m.bar(near.Other(), stage.Board.Width()), Below: m.bar(near, stage.Board.Width())}
	switch at := shown.At; {
	case at == nil:
		scene.Picture, scene.Panel = m.placingPicture(), m.studyPanel(width, height)
	case m.guide.Open:
		scene.Picture, scene.Panel = board.Of(at.Position), m.guide.Panel(t, at.Root().Position, at.Moves(), width, height)
		m.guide.Draw(&scene.Picture, at.Position)
	case m.s.Telling != nil:
		scene.Picture, scene.Panel = m.storyPicture(), m.storyPanel(width, height)
	case m.s.Review() != nil:
		scene.Picture, scene.Panel = m.picture(at), m.reviewPanel(width, height)
	default:
		scene.Picture, scene.Panel = m.picture(at), m.studyPanel(width, height)
	}
	scene.Picture.Flipped = shown.Flipped
	return stage.Render(frame, scene)
}

func (m *model) corner() string {
	var game, state string
	if m.s.To.Game > 1 {
		game = fmt.Sprint("game ", m.s.To.Game)
	}
	if m.s.Unsaved() {
		state = "draft"
	}
	return words.Join(" "+m.Theme.Glyphs.Dot+" ", game, state)
}

func (m *model) placeholder() string {
	if m.s.Review() != nil {
		return "try, why, best, reply, story, moves, or a move's number"
	}
	return "moves, a move's number, or a word such as comment or promote"
}

func (m *model) bar(c engine.Color, width int) string {
	t, tags, at := m.Theme, m.s.Game.Tags, m.s.Board().At
	bar := playerbar.Bar{Color: c, Name: cmp.Or(pgnfile.Known(tags, c.Title()), c.Title())}
	if rating := pgnfile.Known(tags, c.Title()+"Elo"); rating != "" && rating != "0" {
		bar.Name += " (" + rating + ")"
	}
	if at == nil {
		return bar.Render(t, width)
	}
	bar.ToMove = at.Position.Turn() == c
	if m.s.Review() == nil {
		bar.Captures, bar.Clock = playerbar.Captures(t, at, c), t.Muted.Render(clockAt(at.Trunk(), c))
	} else if accuracy, known := m.s.Review().Accuracy(c); known {
		bar.Clock = t.Muted.Render("accuracy ") + t.Title.Render(fmt.Sprintf("%.0f%%", accuracy))
	}
	return bar.Render(t, width)
}

// clockAt returns what a player had left after their latest move, if the game records that.
func clockAt(at *movetree.Node, c engine.Color) string {
	if at.Position.Turn() == c {
		at = at.At(at.Ply - 1)
	}
	left, err := store.ParseClock(at.Comment.Command("clk"))
	if err != nil || at.Parent == nil {
		return ""
	}
	return clockface.Text(left)
}

// label writes a move for the list, with the review's verdict if the annotator gave none. A dot shows that
// there is a comment.
func (m *model) label(n *movetree.Node, style lipgloss.Style) (string, lipgloss.Style) {
	t, glyphs := m.Theme, n.Glyphs
	switch judged, reviewed := m.s.JudgedAt(n); {
	case reviewed && !judged.Judged:
		style = t.Faint
	case judged.Verdict != review.OK && moveGlyph(n) == 0:
		verdict, _ := movetree.ParseGlyph(judged.Verdict.Mark())
		glyphs = append([]pgn.Glyph{verdict}, glyphs...)
	}
	if len(glyphs) > 0 {
		style = glyphStyle(t, glyphs[0], style)
	}
	move := t.Moves(n.SAN()) + text.Glyphs(glyphs)
	if notes := n.Notes(); notes != "" && notes.Prose() != "" {
		move += t.Glyphs.Dot
	}
	return move, style
}

func rule(t theme.Theme, width int) string {
	return t.Rule.Render(strings.Repeat(t.Glyphs.Line, max(width, 0)))
}
