package playing

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/playerbar"
)

func (m *model) View() string {
	stage := m.Stage(m.s.Game().Variant().Files())
	near := engine.White
	if m.mover.Flipped {
		near = engine.Black
	}
	return stage.Render(
		screen.Frame{Title: m.title(), Corner: m.controls(), Prompt: m.prompt(stage.Width), Notice: m.standingNotice()},
		screen.Scene{
			Picture: m.picture(), Panel: m.panel(stage, near),
			Above: m.bar(near.Other(), stage.Board.Width()), Below: m.bar(near, stage.Board.Width()),
		})
}

func (m *model) title() []string {
	g := m.s.Game()
	if g.Placing() {
		return []string{g.Variant().Title(), "Play&Start"}
	}
	return []string{text.Title(g.PositionAt(0))}
}

func (m *model) controls() string {
	g := m.s.Game()
	switch white, black := g.Control(engine.White).String(), g.Control(engine.Black).String(); {
	case !m.s.Timed():
		return ""
	case white != black:
		return "Clocks " + white + " and " + black
	default:
		return "Clock " + white
	}
}

func (m *model) prompt(width int) string {
	g := m.s.Game()
	placeholder := "type a move, or use the arrows or the mouse"
	switch {
	case g.Outcome().Over() || m.s.Hold() == play.Paused:
		placeholder = ""
	case m.s.Premove().Text != "":
		placeholder = "Premove " + m.s.Premove().Text + ": esc cancels"
	case m.s.ComputersTurn():
		placeholder = m.s.Name(g.Turn()) + " to play"
	case g.Placing():
		placeholder = fmt.Sprintf("%s: the file for the %s", g.Turn().Title(), play.NextPiece(g).Kind())
	case g.Plies() > 1:
		placeholder = g.Turn().Title() + "'s move"
	}
	return m.mover.Prompt(placeholder, width)
}

func (m *model) standingNotice() screen.Notice {
	switch hold := m.s.Hold(); {
	case hold == play.Ready:
		return screen.Notice{Tone: session.Warning, Text: "Press any key to start the clocks."}
	case hold == play.Resumed:
		return screen.Notice{Tone: session.Warning, Text: "The clocks wait for your first key."}
	case hold == play.Paused:
		return screen.Notice{Tone: session.Warning, Text: "Paused. Press any key to go on."}
	case m.s.Loading() != "":
		return screen.Notice{Tone: session.Warning, Text: "Waiting for " + m.s.Loading() + " to load. No clock runs meanwhile."}
	case m.s.Game().Variant().Files() > engine.Ranks:
		return screen.Notice{Text: newPieces}
	}
	return screen.Notice{}
}

// newPieces reminds the players how the wide board's two extra pieces move.
const newPieces = "A archbishop: bishop + knight  ·  C chancellor: rook + knight"

func (m *model) bar(c engine.Color, width int) string {
	g := m.s.Game()
	bar := playerbar.Bar{Color: c, Name: m.s.Name(c), ToMove: g.Turn() == c && !g.Outcome().Over(), Clock: m.smallClock(c)}
	if m.s.InMatch() {
		bar.Name = screen.Cut(bar.Name, 16) + " (" + m.s.Points(c) + ")"
	}
	if !g.Placing() {
		bar.Captures = playerbar.Captures(m.Theme, m.s.Board().At, c)
	}
	return bar.Render(m.Theme, width)
}

func (m *model) picture() board.Picture {
	var picture board.Picture
	if m.s.Game().Placing() {
		picture = m.placingPicture()
	} else {
		picture = m.gamePicture()
	}
	picture.Flipped, picture.Hidden = m.mover.Flipped, m.s.Hold() == play.Paused
	return picture
}

func (m *model) gamePicture() board.Picture {
	at := m.s.Board().At
	picture := board.Of(at.Position)
	if m.guide.Open {
		m.guide.Draw(&picture, at.Position)
		return picture
	}
	mover.MarkLast(&picture, at)
	if lines, on := m.s.Analysis(); on && len(lines) > 0 && len(lines[0].Moves) > 0 {
		picture.MoveArrow(board.Blue, at.Position, lines[0].Moves[0])
	}
	if !m.s.LookingBack() && !m.s.Game().Outcome().Over() {
		markHint(&picture, at.Position, m.s.Hinted())
		if m.marksRefusal {
			mover.MarkRefusal(&picture, m.s.Refused())
		}
		if premove := m.s.Premove(); premove.Text != "" {
			picture.ShowWay(board.Yellow, premove.Path, at.Position.At(premove.Path.From))
		}
		m.mover.Mark(&picture, at.Position)
	}
	return picture
}

// markHint rings the piece, and draws the move once that has been given away too.
func markHint(picture *board.Picture, p engine.Position, given []engine.Square) {
	if len(given) < 2 {
		picture.Mark(board.Hint, given...)
		return
	}
	for _, move := range p.Moves() {
		if move.From() == given[0] && move.To() == given[1] {
			picture.MoveArrow(board.Blue, p, move)
		}
	}
}
