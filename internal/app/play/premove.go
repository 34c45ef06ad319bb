package play

import (
	"errors"
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
)

// A Premove is a move that is given while the computer thinks, to be played as soon as it has moved.
type Premove struct {
	// Text is empty if there is none.
	Text string
	// Path is unknown, with neither square, for a typed move that could not be played yet.
	Path engine.Path
}

// Premove returns the move that waits.
func (s *Session) Premove() Premove { return s.premove }

// MayPremove reports whether a person is waiting for the computer's move.
func (s *Session) MayPremove() bool {
	return s.ComputersTurn() && len(s.Humans()) == 1 && !s.game.Placing()
}

// PremoveAlong keeps the carrying of a piece as the premove. A pawn promotes to a queen.
func (s *Session) PremoveAlong(path engine.Path) session.Reply {
	text, us := path.From.String()+path.To.String(), s.game.Turn().Other()
	if s.game.Position().At(path.From).Kind() == engine.Pawn && path.To.Rank() == us.Other().HomeRank() {
		text += strings.ToLower(s.Letters().Of(engine.Queen))
	}
	return s.keepPremove(Premove{text, path})
}

func (s *Session) premoveTyped(text string) session.Reply {
	premove, p := Premove{text, engine.Path{From: engine.NoSquare, To: engine.NoSquare}}, s.game.Position()
	passes := !p.InCheck()
	if passes {
		p = p.Play(engine.NullMove)
	}
	switch m, err := p.ParseMoveIn(s.Letters(), text); {
	case errors.Is(err, engine.ErrUnreadable):
		return session.Reply{Err: err}
	case err == nil && passes:
		premove.Path = engine.Path{From: m.From(), To: m.To()}
	}
	return s.keepPremove(premove)
}

func (s *Session) keepPremove(premove Premove) session.Reply {
	s.premove = premove
	return session.Say("The move will be played once the computer has made its own.")
}

func (s *Session) cancelPremove() session.Reply {
	s.premove = Premove{}
	return session.Say("The premove is cancelled.")
}

// moveWithPremove makes the computer's move, and the premove if that is then legal.
func (s *Session) moveWithPremove(m engine.Move) session.Reply {
	premove := s.premove
	reply := s.move(m)
	if premove.Text == "" || reply.Err != nil || s.game.Outcome().Over() {
		return reply
	}
	answer, err := s.parse(premove.Text)
	if err != nil {
		reply.Err = fmt.Errorf("the premove is dropped, as %w", err)
		return reply
	}
	next := s.move(answer)
	next.Aloud = reply.Aloud + " " + next.Aloud
	return next
}
