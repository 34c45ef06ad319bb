package playing

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/movelist"
)

// Handle gives a key, click or paste to the first part of the screen that wants it.
func (m *model) Handle(msg tea.Msg) bool {
	if msg == (screen.SuspendingMsg{}) && m.s.Timed() {
		m.s.Pause()
	}
	switch {
	case m.wakes(msg):
		return true
	case m.mover.Asking():
		return m.handle(m.mover.Update(msg, m.s.Game().Position()))
	case m.endsAnswer(msg):
		m.mover.Reset()
		return true
	}
	if event := m.mover.Type(msg); event.Kind != mover.Ignored {
		return m.handle(event)
	}
	if m.useGuide(msg) || m.ways.Update(m.Shell, msg) || movelist.Scroll(m.Shell, msg) || m.useBoard(msg) {
		return true
	}
	if screen.Pressed(msg, keyMenu) && m.s.Premove().Text == "" {
		m.OpenMenu("menu", "event")
		return true
	}
	return false
}

// wakes starts a game that is waiting for a key, and reports whether that used the key up. It does
// when the key could not have been meant for anything else: the board was hidden, or it is the
// Enter that a new game asks for.
func (m *model) wakes(msg tea.Msg) bool {
	hold, clicked := m.s.Hold(), screen.Clicked(msg)
	_, pressed := msg.(tea.KeyPressMsg)
	_, pasted := msg.(tea.PasteMsg)
	if hold == play.NotHeld || screen.Pressed(msg, keyMenu) || !pressed && !clicked && !pasted {
		return false
	}
	m.s.Wake()
	m.Notice = screen.Notice{}
	return screen.Pressed(msg, screen.KeyEnter) && hold != play.Resumed || clicked && hold == play.Paused
}

// endsAnswer spots the Enter of someone who typed "y" or "yes" and Enter, when the first letter was
// enough. It would otherwise start a rematch, or place a piece.
func (m *model) endsAnswer(msg tea.Msg) bool {
	if !screen.Pressed(msg, screen.KeyEnter) {
		return false
	}
	inTime := m.s.Now().Sub(m.AnsweredAt) < time.Second
	m.AnsweredAt = time.Time{}
	return inTime && slices.Contains([]string{"", "es", "o"}, strings.ToLower(m.mover.Text()))
}

func (m *model) handle(event mover.Event) bool {
	switch event.Kind {
	case mover.Typed:
		m.guide.Open = false
		reply := session.Do(m.s, event.Text)
		if m.mover.Offer(reply.Err, m.s.Game().Position()) {
			reply = session.Reply{}
		}
		m.Answer(reply)
	case mover.Moved:
		m.Answer(m.s.Move(event.Move))
	case mover.Refused:
		m.Answer(m.s.Refuse(event.Err))
	case mover.Used:
		m.marksRefusal = m.marksRefusal && m.mover.Typing()
	}
	return event.Kind != mover.Ignored
}

// useGuide works the open guide, in which Enter castles.
func (m *model) useGuide(msg tea.Msg) bool {
	switch g := m.s.Game(); {
	case !m.guide.Open || !screen.Pressed(msg, screen.KeyEnter) || g.Placing():
		return m.guide.Handle(msg)
	case m.guide.Color != g.Turn() || m.s.LookingBack():
		m.Answer(session.Refuse("only the player to move can castle, in the live position"))
	default:
		reply := m.s.Read(g.Variant().CastlingName(m.guide.Side))
		m.guide.Open = reply.Err != nil
		m.Answer(reply)
	}
	return true
}

func (m *model) useBoard(msg tea.Msg) bool {
	g, clicked := m.s.Game(), screen.Clicked(msg)
	switch {
	case g.Outcome().Over():
		return false
	case g.Placing():
		return m.usePlacing(msg)
	case m.s.LookingBack():
		// The board on show is not the one to move on, so the first touch only brings that back.
		m.mover.PutDown()
		touched := clicked || screen.Pressed(msg, screen.KeyEnter, screen.KeyBack, screen.KeyUpDown, screen.KeySideway)
		if touched {
			m.s.ShowLive()
		}
		return touched
	case m.s.MayPremove():
		event := m.mover.Carry(msg, g.Position(), g.Turn().Other())
		if event.Kind == mover.Carried {
			m.Answer(m.s.PremoveAlong(event.Path))
		}
		return event.Kind != mover.Ignored
	case m.s.ComputersTurn():
		event := m.mover.Point(msg, g.Variant().Files())
		if event.Kind == mover.Pointed {
			m.Answer(m.s.Move(0)) // refused, with whose turn it is
		}
		return event.Kind != mover.Ignored
	}
	m.guide.Open = m.guide.Open && !clicked
	return m.handle(m.mover.Update(msg, g.Position()))
}
