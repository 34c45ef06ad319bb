package play

import (
	"context"
	"fmt"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/computer"
)

// think starts the computer on its turn.
func (s *Session) think() {
	c, now := s.game.Turn(), s.host.Now()
	pace := s.host.Pace
	if len(s.game.Control(c)) > 0 {
		pace = min(pace, s.game.Clock(c, now).Left/100)
	}
	if s.game.Placing() {
		file := computer.Place(s.game.PlayStart(), s.host.Random)
		s.tasks.start(thinking, paced(pace, func(context.Context) func() Reply {
			return func() Reply { return s.place(file) }
		}))
		return
	}
	seat, request := s.seats[c], s.players[c].Who.Turn(s.game, now)
	s.tasks.start(thinking, paced(pace, func(ctx context.Context) func() Reply {
		report, err := seat.search(ctx, request)
		return func() Reply {
			if err != nil {
				return s.engineFailed(c, err)
			}
			return s.move(report.Best())
		}
	}))
}

// paced makes work take at least so long.
func paced(least time.Duration, w work) work {
	return func(ctx context.Context) func() Reply {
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
func (s *Session) engineFailed(c engine.Color, cause error) Reply {
	s.stand(Stalled)
	s.save()
	s.question = &Question{
		Text: "Go on with the built-in engine as " + c.Title() + "?",
		yes: func() Reply {
			s.seats[c].close()
			s.players[c], s.seats[c], s.hold = Player{Who: computer.Strongest}, s.newSeat(computer.Strongest), NotHeld
			s.save()
			s.Wake()
			return Reply{Text: "The built-in engine takes over."}
		},
		no: Reply{Action: Leave},
	}
	return Reply{Err: fmt.Errorf("%w; the game is kept", cause)}
}

func (s *Session) askComputerForDraw(c engine.Color) Reply {
	if s.game.Placing() {
		return Reply{Text: s.Name(c) + " declines: the game has not begun."}
	}
	s.weighDraw(c, s.game.Agree, func(reason string) Reply { return Reply{Text: s.Name(c) + " declines: " + reason + "."} })
	return Reply{Text: "Draw offered."}
}

// weighDraw has a computer take a draw that is open to it, or else decline it, while the game goes on.
func (s *Session) weighDraw(c engine.Color, take func(time.Time) error, decline func(reason string) Reply) {
	request := computer.Analysis(s.game)
	s.tasks.start(judging, func(ctx context.Context) func() Reply {
		accepts, reason := computer.AnswerDraw(ctx, request, c)
		return func() Reply {
			if accepts {
				return s.conclude(take(s.host.Now()))
			}
			return decline(reason)
		}
	})
}
