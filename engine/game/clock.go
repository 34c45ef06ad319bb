package game

import (
	"errors"
	"time"

	"github.com/backrank/backrank/engine"
)

// A Clock is one player's clock at some moment. It is the zero value for a player without one.
type Clock struct {
	// Left is the time on the clock's face, never below 0.
	Left time.Duration
	// Delay is how much longer a simple delay keeps Left from falling.
	Delay time.Duration
	// Period is the one in force, and MovesToGo how many moves it has left, or 0 if it has no end.
	Period    Period
	MovesToGo int
}

// Control returns a player's time control.
func (g *Game) Control(c engine.Color) TimeControl { return g.record.Controls[c] }

// Running reports whether time is passing for the player to move.
func (g *Game) Running() bool { return g.running && !g.Outcome().Over() }

// Run starts the clocks, if they are stopped.
func (g *Game) Run(now time.Time) {
	if !g.running {
		g.running, g.since = true, now
	}
}

// Stop stops the clocks. Turns can still be taken, and cost no more time.
func (g *Game) Stop(now time.Time) { g.record.Spent, g.running = g.spent(now), false }

// Clock reads a player's clock.
func (g *Game) Clock(c engine.Color, now time.Time) Clock {
	control := g.Control(c)
	if len(control) == 0 {
		return Clock{}
	}
	if c == g.Turn() {
		return control.Read(g.had(c), g.movesBy(c), g.spent(now))
	}
	clock := control.Read(g.had(c), g.movesBy(c), 0)
	clock.Delay = 0
	return clock
}

// Read returns the clock of a player who has made so many moves, had so much time when their turn
// began, and has spent so long on it. With Press, it keeps time for a board whose moves are not known.
// The control must have a period.
func (tc TimeControl) Read(had time.Duration, moves int, spent time.Duration) (clock Clock) {
	clock.Period, clock.MovesToGo = tc.after(moves)
	clock.Left = max(had-clock.Period.charge(spent), 0)
	if clock.Period.Mode == Delay {
		clock.Delay = max(clock.Period.Bonus-spent, 0)
	}
	return clock
}

// Press returns the time that such a player has once the turn is over. A turn that is no move, as a
// placement is not, earns the bonus and ends no period.
func (tc TimeControl) Press(had time.Duration, moves int, spent time.Duration, isMove bool) time.Duration {
	clock := tc.Read(had, moves, spent)
	reading := clock.Left + clock.Period.refund(spent)
	if clock.MovesToGo == 1 && isMove {
		next, _ := tc.after(moves + 1)
		reading += next.Time
	}
	// Saved readings are in milliseconds. Rounding up keeps a last-instant move from reading 0.
	return (reading + time.Millisecond - 1).Truncate(time.Millisecond)
}

// Give adds time to a player's clock.
func (g *Game) Give(c engine.Color, more time.Duration, now time.Time) error {
	if len(g.Control(c)) == 0 {
		return errors.New(c.Title() + " has no clock")
	}
	err := g.goesOn(now)
	if err == nil {
		g.record.Given[c] += more
	}
	return err
}

// spent is the time used on the present turn.
func (g *Game) spent(now time.Time) time.Duration {
	if !g.Running() {
		return g.record.Spent
	}
	return g.record.Spent + max(now.Sub(g.since), 0)
}

// press ends the turn on the clock, and returns the mover's new reading.
func (g *Game) press(now time.Time) (reading time.Duration) {
	c := g.Turn()
	if control := g.Control(c); len(control) > 0 {
		reading = control.Press(g.had(c), g.movesBy(c), g.spent(now), !g.Placing())
	}
	g.record.Spent, g.record.Given[c], g.since = 0, 0, now
	return reading
}

// had is a player's time before any that the present turn has taken.
func (g *Game) had(c engine.Color) time.Duration { return g.lastReading(c) + g.record.Given[c] }

// movesBy counts a player's moves, which placements are not.
func (g *Game) movesBy(c engine.Color) int {
	if c == g.Turn() {
		return g.Plies() / 2
	}
	return (g.Plies() + 1) / 2
}

// lastReading is what a player had after their last turn.
func (g *Game) lastReading(c engine.Color) time.Duration {
	placements, moves := g.record.Placements, g.record.Moves
	last := len(placements) + len(moves) - 1
	if c == g.Turn() {
		last--
	}
	switch {
	case last < 0:
		return g.Control(c).Initial()
	case last < len(placements):
		return placements[last].Clock
	}
	return moves[last-len(placements)].Clock
}
