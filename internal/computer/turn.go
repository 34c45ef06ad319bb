package computer

import (
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/search"
)

// Without a clock, the built-in engine searches so many nodes at most, and an outside one so long.
const (
	untimedNodes = 1_000_000
	untimedMove  = 2 * time.Second
)

// Analysis asks about the position on a game's board, with no limits. The request shares nothing
// with the game, so it may go to another goroutine.
func Analysis(g *game.Game) Request { return Request{Start: g.PositionAt(0), Moves: g.Moves()} }

// Turn asks for the player's next move in a game, within their clock.
func (s Spec) Turn(g *game.Game, now time.Time) Request {
	r := Analysis(g)
	for c := range engine.Color(2) {
		if len(g.Control(c)) > 0 {
			r.Limits.Clocks[c] = searchClock(g.Clock(c, now))
		}
	}
	switch {
	case len(g.Control(g.Turn())) > 0:
	case s.Path != "":
		r.Limits.MoveTime = untimedMove
	default:
		r.Limits.Nodes = untimedNodes
	}
	return r
}

func searchClock(c game.Clock) search.Clock {
	// A clock at zero must still read as a clock.
	clock := search.Clock{Left: max(c.Left, time.Nanosecond), Delay: c.Delay, MovesToGo: c.MovesToGo}
	if c.Period.Mode != game.Delay {
		clock.Increment = c.Period.Bonus
	}
	return clock
}
