package game

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// A Mode is the way in which a period's bonus is given.
type Mode uint8

// The kinds of bonus.
const (
	Increment Mode = iota // added after every turn
	Delay                 // the clock waits this long before it runs
	Bronstein             // the time used is given back, up to this much
)

const modeSigns = "+db"

// A Period is a stretch of a game with its own allowance of time.
type Period struct {
	// Moves is how many moves the period lasts, or 0 for the rest of the game.
	Moves int
	Time  time.Duration
	Bonus time.Duration
	Mode  Mode
}

// A TimeControl is one player's periods. A last period with a count of moves repeats.
// An empty one means no clock.
type TimeControl []Period

const (
	maxPeriods = 10
	maxMinutes = 10_000
	maxSeconds = 3600
	maxMoves   = 1000
)

var periodForm = regexp.MustCompile(`^(?:(\d+)/)?(\d+\.?\d*|\.\d+)(?:([+db])(\d+\.?\d*|\.\d+))?$`)

// ParseTimeControl reads minutes, then seconds of bonus: "5", "0.5", "5+3" for an increment,
// "5d3" for a delay, "5b3" for Bronstein's, "40/90+30,30+30" for periods, or "none".
func ParseTimeControl(spec string) (TimeControl, error) {
	text := strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(spec, "|", "+")), ""))
	if text == "none" {
		return nil, nil
	}
	parts := strings.Split(text, ",")
	if len(parts) > maxPeriods {
		return nil, fmt.Errorf("a clock has at most %d periods", maxPeriods)
	}
	control := make(TimeControl, len(parts))
	for i, part := range parts {
		var err error
		if control[i], err = parsePeriod(part); err == nil && control[i].Moves == 0 && i < len(parts)-1 {
			err = errors.New("every period but the last needs its number of moves, as in 40/90,30")
		}
		if err != nil {
			return nil, fmt.Errorf("%.40q is not a clock: %w", spec, err)
		}
	}
	return control, nil
}

func parsePeriod(text string) (Period, error) {
	match := periodForm.FindStringSubmatch(text)
	if match == nil {
		return Period{}, errors.New("write minutes, then seconds, as in 5, 5+3, 5d3, 5b3 or 40/90+30,30+30, or none")
	}
	// The pattern admits only numbers and gaps. A gap reads as 0, and a huge number as infinity.
	moves, _ := strconv.ParseFloat(match[1], 64)
	minutes, _ := strconv.ParseFloat(match[2], 64)
	seconds, _ := strconv.ParseFloat(match[4], 64)
	switch {
	case match[1] != "" && (moves < 1 || moves > maxMoves):
		return Period{}, fmt.Errorf("a period lasts from 1 to %d moves", maxMoves)
	case minutes*60 < 0.1 && (minutes > 0 || seconds < 0.1) || minutes > maxMinutes:
		return Period{}, fmt.Errorf("the time must be more than 0, unless there is a bonus, and at most %d minutes (0.5 is 30 seconds)", maxMinutes)
	case seconds > maxSeconds:
		return Period{}, fmt.Errorf("the bonus can be at most %d seconds", maxSeconds)
	}
	period := Period{Moves: int(moves), Time: milliseconds(minutes * 60), Bonus: milliseconds(seconds)}
	if period.Bonus > 0 {
		period.Mode = Mode(strings.Index(modeSigns, match[3]))
	}
	return period, nil
}

func milliseconds(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond
}

// String writes the control as ParseTimeControl reads it.
func (tc TimeControl) String() string {
	if len(tc) == 0 {
		return "none"
	}
	parts := make([]string, len(tc))
	for i, period := range tc {
		if period.Moves > 0 {
			parts[i] = strconv.Itoa(period.Moves) + "/"
		}
		parts[i] += decimal(period.Time.Minutes())
		if period.Bonus > 0 {
			parts[i] += string(modeSigns[period.Mode]) + decimal(period.Bonus.Seconds())
		}
	}
	return strings.Join(parts, ",")
}

// decimal keeps enough places to hold a millisecond in minutes, and no needless zeros.
func decimal(x float64) string { return strconv.FormatFloat(math.Round(x*1e6)/1e6, 'f', -1, 64) }

// Initial is what the clock reads before the first turn. With no time of its own it begins with one
// bonus, unless that is a delay.
func (tc TimeControl) Initial() time.Duration {
	switch {
	case len(tc) == 0:
		return 0
	case tc[0].Time == 0 && tc[0].Mode != Delay:
		return tc[0].Bonus
	}
	return tc[0].Time
}

// after returns the period in force once a player has made so many moves, and how many more moves
// it lasts, or 0 if it is for the rest of the game. The control must have a period.
func (tc TimeControl) after(moves int) (period Period, toGo int) {
	last := tc[len(tc)-1]
	for _, period := range tc[:len(tc)-1] {
		if moves < period.Moves {
			return period, period.Moves - moves
		}
		moves -= period.Moves
	}
	if last.Moves == 0 {
		return last, 0
	}
	return last, last.Moves - moves%last.Moves
}

// charge is how much of a turn's thinking comes off the clock.
func (p Period) charge(spent time.Duration) time.Duration {
	if p.Mode == Delay {
		return max(spent-p.Bonus, 0)
	}
	return spent
}

// refund is what goes back on the clock when the turn ends.
func (p Period) refund(spent time.Duration) time.Duration {
	switch p.Mode {
	case Increment:
		return p.Bonus
	case Bronstein:
		return min(spent, p.Bonus)
	}
	return 0
}
