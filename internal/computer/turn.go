package computer

import (
	"math/rand/v2"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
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

// Place chooses the file for a turn of Play&Start. Both armies get every piece, so no placement
// favours a player; it chooses so that each start still possible is equally likely.
func Place(p variants.PlayStart, r *rand.Rand) int {
	chosen, total := 0, 0
	for _, file := range p.Allowed() {
		next, _ := p.Place(file)
		starts := max(next.Remaining(), 1)
		if total += starts; r.IntN(total) < starts {
			chosen = file
		}
	}
	return chosen
}
