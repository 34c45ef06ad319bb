package play

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/lessons/atlas"
)

// leastThought keeps a quick computer's move from landing in the same instant as the player's.
const leastThought = 400 * time.Millisecond

// think starts the computer on its turn.
func (s *Session) think() {
	c, now := s.game.Turn(), s.Now()
	var pace time.Duration
	if s.Live {
		pace = leastThought
	}
	if len(s.game.Control(c)) > 0 {
		pace = min(pace, s.game.Clock(c, now).Left/100)
	}
	if s.game.Placing() {
		v, built, random := s.game.Variant(), s.game.PlayStart(), s.Fork().Random
		level := cmp.Or(s.players[c].Who.Level, computer.Strongest.Level)
		s.Start(thinking, paced(pace, func(context.Context) func() session.Reply {
			file := atlas.Place(v, built, level, random)
			return func() session.Reply { return s.place(file) }
		}))
		return
	}
	seat, request, mayClaim := s.seats[c], s.players[c].Who.Turn(s.game, now), len(s.game.Claims()) > 0
	s.Start(thinking, paced(pace, func(ctx context.Context) func() session.Reply {
		if mayClaim {
			if claims, _ := computer.AnswerDraw(ctx, request, c); claims {
				return func() session.Reply { return s.claim("") }
			}
		}
		report, err := seat.Search(ctx, request)
		return func() session.Reply {
			if err != nil {
				return s.engineFailed(c, err)
			}
			if s.resigns(report.Lines[0].Score) {
				return s.giveUp(c)
			}
			return s.moveWithPremove(report.Best())
		}
	}))
}

// paced makes work take at least so long.
func paced(least time.Duration, w session.Work) session.Work {
	return func(ctx context.Context) func() session.Reply {
		enough := time.After(least)
		apply := w(ctx)
		select {
		case <-enough:
		case <-ctx.Done():
		}
		return apply
	}
}

// engineFailed keeps the game, with its clocks stopped, and offers the built-in engine.
func (s *Session) engineFailed(c engine.Color, cause error) session.Reply {
	s.stand(Stalled)
	s.Confirm("Go on with the built-in engine as "+c.Title()+"?", func() session.Reply {
		s.dismiss(s.seats[c])
		s.players[c], s.seats[c], s.hold = setup.Player{Who: computer.Strongest}, s.newSeat(computer.Strongest), NotHeld
		s.saveSoon()
		s.Wake()
		return session.Reply{Text: "The built-in engine takes over."}
	}, session.Reply{Go: route.Menu{}})
	return session.Reply{Err: fmt.Errorf("%w; the game is kept", cause)}
}

func (s *Session) askComputerForDraw(c engine.Color) session.Reply {
	s.weighDraw(c, s.game.Agree, func(reason string) session.Reply {
		return session.Reply{Text: s.Name(c) + " declines: " + reason + "."}
	})
	return session.Reply{Text: "Draw offered."}
}

// weighDraw has a computer take a draw that is open to it, or else decline it, while the game goes on.
func (s *Session) weighDraw(c engine.Color, take func(time.Time) error, decline func(reason string) session.Reply) {
	request := computer.Analysis(s.game)
	s.Start(judging, func(ctx context.Context) func() session.Reply {
		accepts, reason := computer.AnswerDraw(ctx, request, c)
		return func() session.Reply {
			if accepts {
				return s.conclude(take(s.Now()))
			}
			return decline(reason)
		}
	})
}
