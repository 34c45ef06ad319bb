package text

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/backrank/backrank/engine/game"
)

// Control puts a time control into words: "5 minutes, with 3 seconds added each turn".
func Control(control game.TimeControl) string {
	if len(control) == 0 {
		return "no clock"
	}
	periods := make([]string, len(control))
	for i, period := range control {
		if periods[i] = Duration(period.Time); period.Time == 0 {
			periods[i] = "no time in hand"
		}
		if period.Moves > 0 {
			periods[i] += " for " + units(float64(period.Moves), "move")
		}
		if period.Bonus > 0 {
			periods[i] += fmt.Sprintf([...]string{
				game.Increment: ", with %s added each turn",
				game.Delay:     ", with a wait of %s each turn",
				game.Bronstein: ", with up to %s given back each turn",
			}[period.Mode], Duration(period.Bonus))
		}
	}
	return strings.Join(periods, "; then ")
}

// Duration puts a time into words, with tenths under ten seconds: "4 minutes 58 seconds".
func Duration(d time.Duration) string {
	if d < 10*time.Second {
		return units(d.Truncate(time.Second/10).Seconds(), "second")
	}
	var parts []string
	if d >= time.Minute {
		parts = append(parts, units(d.Truncate(time.Minute).Minutes(), "minute"))
	}
	if seconds := (d % time.Minute).Truncate(time.Second); seconds > 0 {
		parts = append(parts, units(seconds.Seconds(), "second"))
	}
	return strings.Join(parts, " ")
}

func units(n float64, unit string) string {
	if n != 1 {
		unit += "s"
	}
	return strconv.FormatFloat(n, 'f', -1, 32) + " " + unit
}
