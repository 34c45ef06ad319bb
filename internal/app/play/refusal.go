package play

import (
	"errors"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/lessons/course"
)

// Refuse passes on why a move was refused. A castling gets the guide's words, which know the game's
// past, and in an untimed game an offer of the lesson on its fault.
func (s *Session) Refuse(err error) session.Reply {
	refused, ok := errors.AsType[*engine.MoveError](err)
	if s.refused, s.lesson = err, ""; !ok || refused.Castling == nil {
		return session.Reply{Err: err}
	}
	c := refused.Castling
	if !s.Timed() {
		s.lesson = course.ForRule(c.Faults[0].Rule)
	}
	if refused.BothSides || !c.Breaks(engine.NoRight) {
		return session.Reply{Err: err}
	}
	reworded := *refused
	reworded.Reason = lessons.WhyNoRight(s.game.PositionAt(0), s.game.Moves(), c.Color, c.Side)
	return session.Reply{Err: &reworded}
}

// Lesson is the id of the lesson that the last refusal offered, or empty.
func (s *Session) Lesson() string { return s.lesson }

// Refused is why the last move was refused, until the board changes.
func (s *Session) Refused() error { return s.refused }
