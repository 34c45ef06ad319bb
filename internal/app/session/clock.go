package session

import (
	"time"

	"github.com/backrank/backrank/engine/game"
)

// lowTime is the last tenth of a player's time, but never more than a minute or less than ten seconds.
func lowTime(clock game.Clock) time.Duration {
	return min(max(clock.Period.Time/10, 10*time.Second), time.Minute)
}

// LowOnTime reports whether a player is to be warned of their clock.
func LowOnTime(clock game.Clock) bool { return clock.Period.Time > 0 && clock.Left < lowTime(clock) }

// UntilAlarm is how soon a running clock will be low or, if it is, how soon its flag will fall.
func UntilAlarm(clock game.Clock) time.Duration {
	if clock.Left > lowTime(clock) {
		return clock.Delay + clock.Left - lowTime(clock)
	}
	return clock.Delay + clock.Left
}
