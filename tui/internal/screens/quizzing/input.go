package quizzing

import (
	"errors"
	"strconv"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/tui/internal/board/demo"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
)

// noChoice stands until the learner picks one, so that a second Enter never answers by accident.
const noChoice = -1

type model struct {
	*screen.Shell
	s school.Sitting
	// sheet is the sitting as it was last told.
	sheet school.Sheet

	mover   *mover.Mover
	player  demo.Player
	guide   guide.Guide
	choices screen.List
	ways    screen.CommandList
	// refused is why the last thing entered was no answer.
	refused error
}

// New returns the screen for any sitting.
func New(sh *screen.Shell, s school.Sitting) screen.Display {
	m := &model{Shell: sh, s: s, mover: mover.New(sh)}
	m.Told(session.Reply{})
	return m
}

func (m *model) Typing() bool { return m.mover.Typing() }

// NextFrame is when a race's clock shows another second.
func (m *model) NextFrame() time.Duration {
	if m.sheet.Race == nil || m.sheet.Ending != nil {
		return 0
	}
	return m.sheet.Left%time.Second + time.Millisecond
}

func (m *model) Told(reply session.Reply) {
	before := m.sheet
	m.sheet, m.mover.Flipped = m.s.Sheet().In(m.s.Core().Letters()), m.s.Board().Flipped
	switch scene, feedback := m.sheet.Scene, m.sheet.Feedback; {
	case m.sheet.Ending != nil:
		if before.Ending == nil {
			m.ways = screen.CommandList{Commands: session.Usable(m.s.Commands(), session.Offered)}
			m.mover.Reset()
			m.player.Stop()
			m.CloseMenu()
		}
	case m.sheet.Number != before.Number:
		home := engine.SquareAt(scene.Variant.Files()/2, 0)
		if scene.HasPosition() {
			home = scene.Position.King(scene.Position.Turn())
		}
		m.mover.PutDown()
		m.mover.SetCursor(home, false)
		m.choices.Cursor, m.guide.Open = noChoice, false
		m.show(m.sheet.Intro, true)
	case m.sheet.Replies != before.Replies:
		if feedback.Tone == quiz.Right {
			m.choices.Cursor = noChoice
		}
		m.show(feedback.Motions, false)
	case reply.Show == session.ShowAgain && len(feedback.Motions) > 0:
		m.show(feedback.Motions, true)
	case reply.Show == session.ShowAgain:
		m.show(m.sheet.Intro, true)
	}
	m.guide.Follow(reply)
}

// show plays moves out, after a look at the board before them if that is new to the learner. One
// plain move of their own needs no showing.
func (m *model) show(motions []quiz.Motion, fromNewBoard bool) {
	m.player.Stop()
	if len(motions) == 1 && !fromNewBoard && !motions[0].Move.IsCastling() {
		return
	}
	for i, motion := range motions {
		if i == 0 && fromNewBoard {
			m.player.Hold(motion.Before)
		}
		m.player.Add(motion.Before, motion.Move)
	}
	m.Later(m.player.Start(m.Env))
}

func (m *model) Handle(msg tea.Msg) bool {
	if cmd, used := m.player.Update(msg); used {
		m.Later(cmd)
		return true
	}
	_, pressed := msg.(tea.KeyPressMsg)
	if pressed || screen.Clicked(msg) {
		m.refused = nil
	}
	switch {
	case m.sheet.Ending != nil:
		return m.ways.Update(m.Shell, msg)
	case m.guide.Handle(msg):
		return true
	case m.guide.Open:
		// The guide is for reading, so any other key closes it, and text goes on to the line.
		m.guide.Open = !pressed
		m.mover.Type(msg)
		return true
	}
	switch event := m.read(msg); event.Kind {
	case mover.Typed:
		m.answer(event.Text)
	case mover.Pointed:
		m.answer(event.Square.String())
	case mover.Moved:
		m.answer(m.Theme.Moves(m.sheet.Scene.Position.SAN(event.Move)))
	case mover.Refused:
		if refusal, tried := errors.AsType[*engine.MoveError](event.Err); tried {
			m.answer(refusal.Text)
		} else {
			m.Answer(session.Reply{Err: event.Err})
		}
	case mover.Used:
		if q := m.sheet.Question; q != nil && m.mover.Typing() {
			if picked, ok := q.ChoiceFor(m.mover.Text()); ok {
				m.choices.Cursor = picked
			}
		}
	case mover.Ignored:
		return m.choose(msg)
	}
	return true
}

// read gives the message to the mover, in the way that suits the question.
func (m *model) read(msg tea.Msg) mover.Event {
	switch q := m.sheet.Question; {
	case q == nil || q.Wants == quiz.Choice:
		return m.mover.Type(msg)
	case q.Wants == quiz.Move:
		return m.mover.Update(msg, m.sheet.Scene.Position)
	case !m.mover.Typing() && !m.mover.CursorShown() && screen.Pressed(msg, screen.KeyEnter):
		// Enter may be left over from the question before, so it first shows where the cursor is.
		m.mover.SetCursor(m.mover.Cursor(), true)
		return mover.Event{Kind: mover.Used}
	}
	return m.mover.Point(msg, m.sheet.Scene.Variant.Files())
}

func (m *model) answer(line string) {
	reply := session.Do(m.s, line)
	if m.mover.Offer(reply.Err, m.sheet.Scene.Position) {
		reply = session.Reply{}
	}
	m.refused = reply.Err
	m.Answer(reply)
}

// choose handles what the mover left: the choices, and a click to go on.
func (m *model) choose(msg tea.Msg) bool {
	switch q := m.sheet.Question; {
	case q == nil && screen.Clicked(msg), q.OnlyWaits() && m.choices.Picked(msg):
		m.Do("next")
	case q == nil || q.Wants != quiz.Choice:
		return false
	case m.choices.Cursor == noChoice && screen.Pressed(msg, screen.KeyUpDown, screen.KeyEnter):
		m.choices.Cursor = 0
	case m.choices.Picked(msg):
		m.answer(strconv.Itoa(m.choices.Cursor + 1))
	default:
		return screen.Pressed(msg, screen.KeyUpDown) && m.choices.Ring(msg, len(q.Choices))
	}
	return true
}

func (m *model) Keys() screen.Keys {
	keys, leave := screen.Keys{}, screen.As(screen.KeyBack, "leave")
	_, moving := m.player.Picture()
	switch q := m.sheet.Question; {
	case m.sheet.Ending != nil:
		return screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.KeyEnter, leave}}
	case m.guide.Open:
		return screen.Keys{Footer: m.guide.Keys(), Line: true}
	case m.mover.Asking() || m.mover.Typing():
		return screen.Keys{Footer: m.mover.Keys().Footer, Line: true}
	case moving:
		keys.Footer = []key.Binding{screen.Bind("any key", "skip")}
	case q == nil:
		keys.Footer = []key.Binding{screen.As(screen.KeyEnter, "go on")}
	case q.Wants == quiz.Choice:
		keys.Footer = []key.Binding{screen.As(screen.KeyUpDown, "choose"), screen.As(screen.KeyEnter, "answer")}
	case q.Wants == quiz.Square:
		keys.Footer = []key.Binding{screen.Bind("←↑↓→", "cursor"), screen.As(screen.KeyEnter, "point")}
	default:
		keys = m.mover.Keys()
	}
	if m.sheet.Scene.HasPosition() {
		keys.Footer = append(keys.Footer, guide.Key)
	}
	keys.Footer, keys.Line = append(keys.Footer, leave), true
	return keys
}
