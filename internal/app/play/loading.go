package play

import (
	"context"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
)

// unloaded returns a colour whose outside engine is not ready yet. Until all are, no clock runs.
func (s *Session) unloaded() (engine.Color, bool) {
	for c := range engine.Color(2) {
		if s.players[c].Who.Path != "" && !s.loaded[c] && !s.game.Outcome().Over() {
			return c, true
		}
	}
	return 0, false
}

// Loading names the engine that the game is waiting for, or is empty.
func (s *Session) Loading() string {
	if c, waiting := s.unloaded(); waiting && s.hold != Stalled {
		return s.Name(c)
	}
	return ""
}

func (s *Session) load(c engine.Color) {
	seat := s.seats[c]
	s.Start(loading, func(ctx context.Context) func() session.Reply {
		err := seat.Load(ctx)
		return func() session.Reply {
			if err != nil {
				return s.engineFailed(c, err)
			}
			s.loaded[c] = true
			if s.hold == NotHeld {
				s.Wake()
			}
			return session.Reply{}
		}
	})
}
