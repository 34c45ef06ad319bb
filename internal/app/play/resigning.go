package play

import (
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/material"
)

// A computer resigns after so many turns in a row at which it is far behind on the board and sees no
// way back. The first levels wait for more, since those who play them give much of it back.
const (
	hopelessTurns = 3
	hopelessScore = -500
	hopelessPawns = 4

	lastHopefulLevel = 3
	hopefulPawns     = 12

	// Against a player with less time than this, the clock is hope enough.
	scramble = 30 * time.Second
	// A player who is so near to mate is left the pleasure.
	nearMate = 3
)

// morale is how the computers feel about one game.
type morale struct {
	// hopeless counts each one's latest turns without hope.
	hopeless [2]int
	// toTheEnd is set once the player has asked to play on to mate.
	toTheEnd bool
}

// resigns reports whether the computer that is to move gives up, now that its search has this score.
func (s *Session) resigns(score computer.Score) bool {
	p, c := s.game.Position(), s.game.Turn()
	behind, level := hopelessPawns, s.players[c].Who.Level
	if level > 0 && level <= lastHopefulLevel {
		behind = hopefulPawns
	}
	s.hopeless[c]++
	if score > hopelessScore || material.Lead(p, c) > -behind*material.Pawn {
		s.hopeless[c] = 0
	}
	moves, mated := score.Mate()
	return s.hopeless[c] >= hopelessTurns && !s.toTheEnd && !s.Settings.PlayToMate && (!mated || -moves > nearMate) &&
		(len(s.game.Control(c.Other())) == 0 || s.game.Clock(c.Other(), s.Now()).Left > scramble)
}

func (s *Session) giveUp(c engine.Color) session.Reply {
	reply := s.conclude(s.game.Resign(c, s.Now()))
	if s.mayPlayOn() {
		reply.Text = s.Name(c) + " resigns. Type continue if you would rather mate it."
	}
	return reply
}

// mayPlayOn reports whether a computer has resigned to a person.
func (s *Session) mayPlayOn() bool {
	winner, decisive := s.game.Outcome().Winner()
	return decisive && s.game.Outcome().Reason == game.Resignation &&
		s.players[winner].Who.IsHuman() && !s.players[winner.Other()].Who.IsHuman()
}

func (s *Session) playOn() session.Reply {
	record := s.game.Record()
	record.Outcome = game.Outcome{}
	g, err := game.Restore(record)
	if err != nil {
		return session.Reply{Err: err}
	}
	s.game, s.toTheEnd = g, true
	s.commit()
	s.Wake()
	return session.Reply{Text: "The game goes on to the end."}
}
