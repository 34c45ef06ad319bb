package study

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
	"github.com/backrank/backrank/tui/internal/widget/clockface"
	"github.com/backrank/backrank/tui/internal/widget/playerbar"
)

func (m *model) View() string {
	t, stage, shown := m.Theme, m.Stage(m.s.Game.Variant.Files()), m.s.Board()
	width, height := stage.PanelWidth, stage.PanelHeight
	frame := screen.Frame{Title: []string{m.s.Name(), m.s.Title}, Prompt: m.mover.Prompt(m.placeholder(), stage.Width)}
	if m.s.To.Game > 1 {
		frame.Corner = fmt.Sprint("game ", m.s.To.Game)
	}
	near := engine.White
	if shown.Flipped {
		near = engine.Black
	}
	scene := screen.Scene{Above: m.bar(near.Other(), stage.Board.Width()), Below: m.bar(near, stage.Board.Width())}
	switch at := shown.At; {
	case at == nil:
		scene.Picture, scene.Panel = board.OfRanks(m.s.Game.PlayStart.Ranks()), m.replayPanel(width, height)
	case m.guide.Open:
		scene.Picture, scene.Panel = board.Of(at.Position), m.guide.Panel(t, at.Root().Position, at.Moves(), width, height)
		m.guide.Draw(&scene.Picture, at.Position)
	case m.s.Telling != nil:
		scene.Picture, scene.Panel = m.storyPicture(), m.storyPanel(width, height)
	case m.s.Review() != nil:
		scene.Picture, scene.Panel = m.picture(at), m.reviewPanel(width, height)
	default:
		scene.Picture, scene.Panel = m.picture(at), m.replayPanel(width, height)
	}
	scene.Picture.Flipped = shown.Flipped
	return stage.Render(frame, scene)
}

func (m *model) placeholder() string {
	if m.s.Review() != nil {
		return "try, best, reply, story, export, a move, or a move's number"
	}
	return "a move to try, or a move's number"
}

func (m *model) picture(at *movetree.Node) board.Picture {
	picture := board.Of(at.Position)
	mover.MarkLast(&picture, at)
	// Annotators point at squares with [%csl Ge4], and draw arrows with [%cal Ge2e4].
	notes := at.Notes()
	for mark := range strings.SplitSeq(notes.Command("csl")+","+notes.Command("cal"), ",") {
		for mark = strings.TrimSpace(mark); len(mark) > 2; mark = mark[:len(mark)-2] {
			if square, err := engine.ParseSquare(mark[len(mark)-2:]); err == nil {
				picture.Mark(board.Hint, square)
			}
		}
	}
	if judged := m.s.Judged(); judged.Verdict != review.OK && at.Variation() == nil {
		markError(&picture, judged)
	}
	return picture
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

// label writes a move for the list. A dot shows that there is a comment and ~ that there are other
// lines. A variation's moves are in brackets as well as in colour.
func (m *model) label() func(*movetree.Node) string {
	t, r, trunk := m.Theme, m.s.Review(), m.at.Trunk().Ply
	if m.at.Variation() == nil {
		trunk = math.MaxInt - 1
	}
	return func(n *movetree.Node) string {
		move, style, sign := n.SAN()+text.Glyphs(n.Glyphs), t.Text, ""
		switch {
		case n.Ply == trunk+1:
			move, style = "("+move, t.Accent
		case n.Ply > trunk:
			style = t.Accent
		case r != nil && !r.Moves[n.Ply-1].Judged:
			style = t.Faint
		case r != nil:
			move, style = n.SAN()+r.Moves[n.Ply-1].Verdict.Mark(), styleOf(t, r.Moves[n.Ply-1].Verdict)
		}
		if len(n.Alternatives()) > 0 {
			sign = "~"
		} else if n.Comment.Prose() != "" {
			sign = t.Glyphs.Dot
		}
		return style.Render(t.Moves(move)) + t.Faint.Render(sign)
	}
}

func rule(t theme.Theme, width int) string {
	return t.Rule.Render(strings.Repeat(t.Glyphs.Line, max(width, 0)))
}
