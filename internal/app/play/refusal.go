package play

import (
	"errors"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/lessons/course"
)

// Refuse passes on why a move was refused. A castling gets the guide's words, which know the game's
// past, and in an untimed game an offer of the lesson on its fault.
func (s *Session) Refuse(err error) Reply {
	refused, ok := errors.AsType[*engine.MoveError](err)
	if s.lesson = ""; !ok || refused.Castling == nil {
		return Reply{Err: err}
	}
	c := refused.Castling
	if !s.Timed() {
		s.lesson = course.ForRule(c.Faults[0].Rule)
	}
	if aboutBothSides := strings.Contains(refused.Reason, c.Name); aboutBothSides {
		return Reply{Err: err}
	}
	var clauses []string
	for _, check := range lessons.Explain(s.game.PositionAt(0), s.game.Moves(), c.Color, c.Side).Checks {
		if check.State == lessons.Broken {
			clauses = append(clauses, clause(check.Text))
		}
	}
	reworded := *refused
	reworded.Reason = strings.Join(clauses, "; ")
	return Reply{Err: &reworded}
}

// clause makes a sentence fit inside another.
func clause(sentence string) string {
	text := strings.TrimSuffix(sentence, ".")
	if strings.HasPrefix(text, engine.White.Title()) || strings.HasPrefix(text, engine.Black.Title()) {
		return text
	}
	return strings.ToLower(text[:1]) + text[1:]
}

// Lesson is the id of the lesson that the last refusal offered, or empty.
func (s *Session) Lesson() string { return s.lesson }
