package learn

import (
	"errors"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
)

// Update implements screen.Screen.
func (s *lessonScreen) Update(msg tea.Msg) tea.Cmd {
	if cmd, used := s.player.Update(msg); used {
		return cmd
	}
	_, pressed := msg.(tea.KeyPressMsg)
	if _, clicked := screen.Click(msg); pressed || clicked {
		s.notice = screen.Notice{}
	}
	scene := s.run.Scene()
	if s.ending != nil {
		return s.ending.update(msg, s)
	}
	if scene.HasPosition() && !s.mover.Asking() && s.guide.Update(msg, scene.Position) {
		s.run.Consult()
		return nil
	}
	if s.guide.Open {
		// The guide is for reading, so any other key closes it, and text goes on to the line.
		s.guide.Open = !pressed
		s.mover.Type(msg)
		return nil
	}
	return s.handle(msg, s.readBoard(msg))
}

// readBoard gives the message to the mover, in the way that suits the question.
func (s *lessonScreen) readBoard(msg tea.Msg) mover.Event {
	switch q := s.run.Question(); {
	case q != nil && q.Wants == course.Move:
		return s.mover.Update(msg, q.Scene.Position)
	case q != nil && q.Wants == course.Square:
		// Enter may be left over from the step before, so it first shows where the cursor is.
		if !s.mover.Typing() && !s.mover.CursorShown() && screen.Pressed(msg, screen.KeyEnter) {
			s.mover.SetCursor(s.mover.Cursor(), true)
			return mover.Event{Kind: mover.Used}
		}
		return s.mover.Point(msg, q.Scene.Variant.Files())
	}
	return s.mover.Type(msg)
}

func (s *lessonScreen) handle(msg tea.Msg, event mover.Event) tea.Cmd {
	q := s.run.Question()
	switch event.Kind {
	case mover.Typed:
		return s.typed(event.Text)
	case mover.Pointed:
		return s.answer(event.Square.String())
	case mover.Moved:
		return s.answer(q.Scene.Position.SAN(event.Move))
	case mover.Refused:
		if refusal, tried := errors.AsType[*engine.MoveError](event.Err); tried {
			return s.answer(refusal.Text)
		}
		s.notice = screen.Refusal(event.Err)
	case mover.Used:
		if q != nil && s.mover.Typing() {
			if picked, ok := q.ChoiceFor(s.mover.Text()); ok {
				s.choice = picked
			}
		}
	case mover.Ignored:
		return s.navigate(msg)
	}
	return nil
}

func (s *lessonScreen) typed(line string) tea.Cmd {
	switch q := s.run.Question(); {
	case strings.EqualFold(line, wordHint.Help().Key):
		s.run.Hint()
	case strings.EqualFold(line, wordFlip.Help().Key):
		s.mover.Flipped = !s.mover.Flipped
	case strings.EqualFold(line, wordAgain.Help().Key):
		if motions := s.run.Feedback().Motions; len(motions) > 0 {
			return s.show(motions, true)
		}
		return s.show(s.run.Step().Intro, true)
	case q == nil:
		s.notice = screen.Notice{Text: "This step is done. Press enter to go on."}
	case strings.EqualFold(line, wordAnswer.Help().Key):
		s.run.Consult()
		return s.answer(q.Solution())
	case q.Wants == course.Move && s.mover.Read(line, q.Scene.Position).Kind == mover.Used:
		// The mover is asking which piece a pawn becomes.
	default:
		return s.answer(line)
	}
	return nil
}

// navigate handles what the mover left: choices, going on and going back.
func (s *lessonScreen) navigate(msg tea.Msg) tea.Cmd {
	mouse, clicked := screen.Click(msg)
	entered := screen.Pressed(msg, screen.KeyEnter)
	switch q := s.run.Question(); {
	case screen.Pressed(msg, screen.KeyBack):
		return screen.Back()
	case q == nil && (entered || clicked):
		if s.run.Next() {
			return s.enterStep()
		}
		s.ending = newEnding(s)
	case q == nil || q.Wants != course.Choice:
	case entered && s.choice != noChoice:
		return s.answer(fmt.Sprint(s.choice + 1))
	case clicked:
		if picked, ok := s.choiceAt(mouse); ok {
			s.choice = picked
			return s.answer(fmt.Sprint(picked + 1))
		}
	default:
		if by := screen.Step(msg, "up", "down"); s.choice == noChoice && (by != 0 || entered) {
			s.choice = 0
		} else if by != 0 {
			s.choice = screen.Cycle(s.choice, by, len(q.Choices))
		}
	}
	return nil
}

var (
	wordHint   = screen.Bind("hint", "a nudge; ask again for more")
	wordAnswer = screen.Bind("answer", "be shown the answer")
	wordAgain  = screen.Bind("again", "show the moves once more")
	wordFlip   = screen.Bind("flip", "turn the board round")
)

// Keys implements screen.Screen.
func (s *lessonScreen) Keys() screen.Keys {
	_, moving := s.player.Picture()
	var keys screen.Keys
	switch q := s.run.Question(); {
	case s.ending != nil:
		return screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.KeyEnter, screen.KeyBack}}
	case s.guide.Open:
		return screen.Keys{Footer: s.guide.Keys()}
	case s.mover.Asking() || s.mover.Typing():
		return s.mover.Keys()
	case moving:
		keys.Footer = []key.Binding{screen.Bind("any key", "skip")}
	case q == nil:
		keys.Footer = []key.Binding{screen.As(screen.KeyEnter, "go on")}
	case q.Wants == course.Choice:
		keys.Footer = []key.Binding{screen.As(screen.KeyUpDown, "choose"), screen.As(screen.KeyEnter, "answer")}
	case q.Wants == course.Square:
		keys.Footer = []key.Binding{screen.Bind("←↑↓→", "cursor"), screen.As(screen.KeyEnter, "point")}
	default:
		keys = s.mover.Keys()
	}
	if s.run.Scene().HasPosition() {
		keys.Footer = append(keys.Footer, guide.Key)
	}
	keys.Footer = append(keys.Footer, screen.As(screen.KeyBack, "leave"))
	keys.Words = []key.Binding{wordHint, wordAnswer, wordAgain, wordFlip}
	return keys
}
