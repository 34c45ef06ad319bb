package playing

import (
	"errors"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/movelist"
)

// input gives a key, click or paste to the first part of the screen that wants it.
func (s *Screen) input(msg tea.Msg) tea.Cmd {
	g := s.session.Game()
	switch {
	case s.answers != nil:
		return s.answer(msg)
	case !s.menuOpen && s.wakes(msg):
		return nil
	case s.mover.Asking():
		s.noteAnswer(msg)
		return s.handle(s.mover.Update(msg, g.Position()))
	case s.endsAnswer(msg):
		s.mover.Reset()
		return nil
	}
	if event := s.mover.Type(msg); event.Kind != mover.Ignored {
		s.menuOpen = false
		s.session.Show(g.Plies())
		return s.handle(event)
	}
	if cmd, used := s.useGuide(msg); used {
		return cmd
	}
	if cmd, used := s.useMenu(msg); used {
		return cmd
	}
	if s.browse(msg) {
		return nil
	}
	if cmd, used := s.useBoard(msg); used {
		return cmd
	}
	switch {
	case screen.Pressed(msg, keyMenu):
		s.menuOpen, s.menu = !s.menuOpen, screen.List{}
	case screen.Pressed(msg, keyReview):
		return s.tell(s.session.Do("review"))
	}
	return nil
}

// wakes starts a game that is waiting for a key, and reports whether that used the key up. It does
// when the key could not have been meant for anything else: the board was hidden, or it is the
// Enter that a new game asks for.
func (s *Screen) wakes(msg tea.Msg) bool {
	hold := s.session.Hold()
	_, pressed := msg.(tea.KeyPressMsg)
	_, pasted := msg.(tea.PasteMsg)
	_, clicked := screen.Click(msg)
	if hold == play.NotHeld || screen.Pressed(msg, keyMenu) || !pressed && !clicked && !pasted {
		return false
	}
	s.session.Wake()
	s.notice = screen.Notice{}
	return screen.Pressed(msg, screen.KeyEnter) && hold != play.Resumed || clicked && hold == play.Paused
}

func (s *Screen) handle(event mover.Event) tea.Cmd {
	switch event.Kind {
	case mover.Typed:
		s.guide.Open = false
		reply := s.session.Do(event.Text)
		if refusal, ok := errors.AsType[*engine.MoveError](reply.Err); ok && s.mover.Offer(refusal.Candidates, s.position()) {
			reply = play.Reply{}
		}
		return s.tell(reply)
	case mover.Moved:
		return s.tell(s.session.Move(event.Move))
	case mover.Refused:
		return s.tell(s.session.Refuse(event.Err))
	}
	if s.refused != nil && !s.mover.Typing() {
		s.refused, s.notice = nil, screen.Notice{}
	}
	return nil
}

func (s *Screen) useGuide(msg tea.Msg) (tea.Cmd, bool) {
	g := s.session.Game()
	switch {
	case !s.guide.Open && screen.Pressed(msg, guide.Key):
		s.openGuide()
		if refusal, ok := errors.AsType[*engine.MoveError](s.refused); ok && refusal.Castling != nil {
			s.guide.Side = refusal.Castling.Side
		}
		s.menuOpen, s.refused, s.notice = false, nil, screen.Notice{}
		s.mover.PutDown()
		return nil, true
	case !s.guide.Open:
		return nil, false
	case !screen.Pressed(msg, screen.KeyEnter) || g.Placing():
		return nil, s.guide.Update(msg, s.position())
	case s.guide.Color != g.Turn() || s.session.Shown() != g.Plies():
		s.notice = screen.Notice{Tone: screen.Bad, Text: "Only the player to move can castle, in the live position."}
		return nil, true
	}
	reply := s.session.Do(g.Variant().CastlingName(s.guide.Side))
	s.guide.Open = reply.Err != nil
	return s.tell(reply), true
}

// browse steps through the moves, by keys or by a click on one.
func (s *Screen) browse(msg tea.Msg) bool {
	shown, stepped := movelist.Step(msg, s.session.Shown(), s.session.Game().Plies())
	if mouse, clicked := screen.Click(msg); clicked {
		x, y, inPanel := s.stage().PanelAt(mouse)
		shown, stepped = s.moves.ShownAt(x, y-s.panelRows.moves)
		stepped = stepped && inPanel && y < s.panelRows.movesEnd
	}
	if stepped {
		s.session.Show(shown)
		s.mover.PutDown()
		s.refused = nil
	}
	return stepped
}

func (s *Screen) useBoard(msg tea.Msg) (tea.Cmd, bool) {
	g := s.session.Game()
	_, clicked := screen.Click(msg)
	switch {
	case s.menuOpen || g.Outcome().Over():
		return nil, false
	case g.Placing():
		return s.usePlacing(msg)
	case s.session.Shown() != g.Plies():
		// The board on show is not the one to move on, so the first touch only brings that back.
		if touched := clicked || screen.Pressed(msg, screen.KeyEnter, screen.KeyBack, screen.KeyUpDown, screen.KeySideway); !touched {
			return nil, false
		}
		s.session.Show(g.Plies())
		return nil, true
	case s.session.ComputersTurn():
		event := s.mover.Point(msg, g.Variant().Files())
		if event.Kind == mover.Pointed {
			return s.tell(s.session.Move(0)), true // refused, with whose turn it is
		}
		return nil, event.Kind != mover.Ignored
	}
	s.guide.Open = s.guide.Open && !clicked
	event := s.mover.Update(msg, g.Position())
	if event.Kind == mover.Ignored {
		return nil, false
	}
	return s.handle(event), true
}
