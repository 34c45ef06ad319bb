package school

import (
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/lessons/quiz"
)

// A Showing puts one question to a whole class, and records nothing.
type Showing struct {
	Quizzer
	title []string
}

// Show returns the question on the big board.
func Show(host session.Host, question quiz.Quiz, title ...string) *Showing {
	s := &Showing{Quizzer{Ledger: Ledger{Base: session.Base{Host: host}, unwritten: new([]func() error)}}, title}
	s.After, s.Learner.Name = session.Then(session.Reply{}), "the class"
	s.Set(question)
	return s
}

// Arrive implements session.Session. There is no learner to read again.
func (*Showing) Arrive() session.Reply { return session.Reply{} }

// Sheet implements Sitting.
func (s *Showing) Sheet() Sheet {
	sheet := s.Quizzer.Sheet()
	sheet.Title, sheet.Heading = s.title, ""
	return sheet
}

// Commands implements session.Session.
func (s *Showing) Commands() []session.Command {
	return s.Table(session.Then(session.Reply{Close: true}))
}
