package playing

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/playerbar"
)

func (s *Screen) stage() screen.Stage { return s.env.Stage(s.session.Game().Variant().Files()) }

// position is the one on show, which may be an earlier one than the game's.
func (s *Screen) position() engine.Position { return s.session.Game().PositionAt(s.session.Shown()) }

// shownMoves are the moves that lead to the position on show.
func (s *Screen) shownMoves() []engine.Move { return s.session.Game().Moves()[:s.session.Shown()] }

// View implements screen.Screen.
func (s *Screen) View() string {
	stage := s.stage()
	near := engine.White
	if s.mover.Flipped {
		near = engine.Black
	}
	return stage.Render(
		screen.Frame{Title: s.title(), Corner: s.controls(), Prompt: s.prompt(stage.Width), Notice: s.shownNotice(), Keys: s.Keys()},
		screen.Scene{
			Picture: s.picture(), Panel: s.panel(stage, near),
			Above: s.bar(near.Other(), stage.Board.Width()), Below: s.bar(near, stage.Board.Width()),
		})
}

func (s *Screen) title() []string {
	g := s.session.Game()
	if g.Placing() {
		return []string{g.Variant().Title(), "Play&Start"}
	}
	return []string{text.Title(g.PositionAt(0))}
}

func (s *Screen) controls() string {
	g := s.session.Game()
	switch white, black := g.Control(engine.White).String(), g.Control(engine.Black).String(); {
	case !s.session.Timed():
		return ""
	case white != black:
		return "Clocks " + white + " and " + black
	default:
		return "Clock " + white
	}
}

func (s *Screen) prompt(width int) string {
	g := s.session.Game()
	placeholder := "type a move, or use the arrows or the mouse"
	switch {
	case s.answers != nil:
		return s.answers.View(s.env.Theme, width)
	case g.Outcome().Over() || s.session.Hold() == play.Paused:
		placeholder = ""
	case s.session.ComputersTurn():
		placeholder = s.session.Name(g.Turn()) + " to play"
	case g.Placing():
		placeholder = fmt.Sprintf("%s: the file for the %s", g.Turn().Title(), play.NextPiece(g).Kind())
	case g.Plies() > 1:
		placeholder = g.Turn().Title() + "'s move"
	}
	return s.mover.Prompt(placeholder, width)
}

func (s *Screen) shownNotice() screen.Notice {
	switch hold := s.session.Hold(); {
	case s.notice.Tone == screen.Bad:
	case hold == play.Ready:
		return screen.Notice{Tone: screen.Warning, Text: "Press any key to start the clocks."}
	case hold == play.Resumed:
		return screen.Notice{Tone: screen.Warning, Text: "The clocks wait for your first key."}
	case hold == play.Paused:
		return screen.Notice{Tone: screen.Warning, Text: "Paused. Press any key to go on."}
	case s.notice.Text == "" && s.session.Game().Variant().Files() > engine.Ranks:
		return screen.Notice{Text: newPieces}
	}
	return s.notice
}

// newPieces reminds the players how the wide board's two extra pieces move.
const newPieces = "A archbishop: bishop + knight  ·  C chancellor: rook + knight"

func (s *Screen) bar(c engine.Color, width int) string {
	g := s.session.Game()
	bar := playerbar.Bar{Color: c, Name: s.session.Name(c), ToMove: g.Turn() == c && !g.Outcome().Over(), Clock: s.smallClock(c)}
	if s.session.InMatch() {
		bar.Name = screen.Cut(bar.Name, 16) + " (" + s.session.Points(c) + ")"
	}
	if !g.Placing() {
		bar.Captures = playerbar.Captures(s.env.Theme, g.PositionAt(0), s.shownMoves(), c)
	}
	return bar.Render(s.env.Theme, width)
}

func (s *Screen) picture() board.Picture {
	var picture board.Picture
	if s.session.Game().Placing() {
		picture = s.placingPicture()
	} else {
		picture = s.gamePicture()
	}
	picture.Flipped, picture.Hidden = s.mover.Flipped, s.session.Hold() == play.Paused
	return picture
}

func (s *Screen) gamePicture() board.Picture {
	g, p, shown := s.session.Game(), s.position(), s.session.Shown()
	picture := board.Of(p)
	if s.guide.Open {
		s.guide.Draw(&picture, p)
		return picture
	}
	if shown > 0 {
		mover.MarkMove(&picture, g.PositionAt(shown-1), g.Moves()[shown-1])
	}
	if shown == g.Plies() && !g.Outcome().Over() {
		picture.Mark(board.Hint, s.session.Hinted()...)
		mover.MarkRefusal(&picture, s.refused)
		s.mover.Mark(&picture, p)
	}
	return picture
}
