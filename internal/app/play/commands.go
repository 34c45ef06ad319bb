package play

import (
	"errors"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
)

// Commands implements session.Session. No name can be read as a move.
func (s *Session) Commands() []session.Command {
	over, board := s.game.Outcome().Over(), s.Board()
	during := func(c session.Command) session.Command { return c.If(!over, game.ErrOver.Error()) }
	after := func(c session.Command) session.Command {
		return c.As(session.Offered).If(over, "that must wait until the game is over")
	}
	leave := session.Fixed("menu", "save and leave", session.Reply{Go: route.Menu{}}).Or("leave", "back", "quit", "exit")
	if s.forEvent {
		leave = session.Fixed("event", "save and go back", session.Reply{Close: true}).Or("leave", "back", "menu")
	}
	again := func(c session.Command) session.Command {
		return after(c).If(!s.forEvent, "the event says who plays next")
	}
	if over {
		leave = leave.As(session.Offered)
	}
	_, fromStart := s.start()
	forward, backward, start, end := board.Steps(s.Show)
	table := []session.Command{
		session.Word("undo", "take back a turn", s.undo).Or("takeback"),
		during(session.Word("hint", "piece, then move", s.askForHint)),
		during(session.Phrase("draw", "[SIDE]", "offer a draw", s.offerDraw)),
		during(session.Phrase("claim", "[MOVE]", "claim a draw", s.claim)),
		during(session.Phrase("resign", "[SIDE]", "give up the game", s.resign)),
		during(session.Word("pause", "stop the clocks", func() session.Reply { s.Pause(); return session.Reply{} })),
		during(session.Phrase("add time", "[SIDE]", "for the opponent", s.addTime)).If(s.Timed(), "this game has no clocks"),
		session.Word("cancel", "drop the premove", s.cancelPremove).On("esc").Interrupting().If(s.premove.Text != "", "there is no premove"),
		again(session.Word("rematch", "same start again", func() session.Reply { return s.rematch(true) })),
		again(session.Word("new", "from a new start", func() session.Reply { return s.rematch(false) })),
		after(session.Word("review", "go over the game", func() session.Reply { return s.study(true) })).On("ctrl+r"),
		after(session.Word("study", "try other moves", func() session.Reply { return s.study(false) })),
		after(session.Word("continue", "play on to mate", s.playOn)).Or("play on").If(s.mayPlayOn(), "the computer has not resigned"),
		s.Flip(),
		session.Word("analysis", "best lines, on/off", s.askForAnalysis).Or("analyse", "analyze"),
		session.GuideCommand(s.usualGuide),
		session.Word("learn", "open the lessons", func() session.Reply { return s.away(route.Learn{Lesson: s.lesson}) }).Or("lesson"),
		session.Word("atlas", "about this start", s.openAtlas).If(fromStart, "this game has no start to look up"),
		board.FEN(), board.XFEN(),
		session.Word("pgn", "copy the game", func() session.Reply {
			text, err := pgnOf(s.saved())
			return session.Copy("the game", text, err)
		}),
		forward, backward, start, end, session.Help,
	}
	if s.forEvent && over {
		return slices.Insert(table, 0, leave) // it is then the likeliest way on
	}
	return append(table, leave)
}

// usualGuide is the castling that was just refused, or else the nearer one of the player's.
func (s *Session) usualGuide() session.Guide {
	if refused, ok := errors.AsType[*engine.MoveError](s.refused); ok && refused.Castling != nil {
		return session.Guide{Color: refused.Castling.Color, Side: refused.Castling.Side}
	}
	if s.game.Placing() {
		return session.Guide{Color: s.Viewer()}
	}
	return session.Nearest(s.shown.Position, s.Viewer())
}

// away holds a game that would otherwise go on while something else covers it.
func (s *Session) away(to route.Route) session.Reply {
	if s.Timed() || len(s.Humans()) == 0 {
		s.Pause()
	}
	return session.Reply{Go: to}
}

// study reads the game from its file, so that a review is kept with it, or from memory if it could not be saved.
func (s *Session) study(review bool) session.Reply {
	if s.path != "" && s.saveError == nil {
		return session.Reply{Go: route.Study{File: pgnfile.File{Name: s.path}, Review: review}}
	}
	text, err := pgnOf(s.saved())
	if err != nil {
		return session.Reply{Err: err}
	}
	return session.Reply{Go: route.Study{File: pgnfile.File{Name: "the game", Text: []byte(text)}, Review: review}}
}
