package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/pgn"
)

func describeClocks(tags *pgn.Tags, r game.Record) {
	if len(r.Controls[engine.White])+len(r.Controls[engine.Black]) == 0 {
		return
	}
	for c, control := range r.Controls {
		tags.Set(controlTag(engine.Color(c)), control.String())
		setTime(tags, givenTag(engine.Color(c)), r.Given[c])
	}
	tags.Set("TimeControl", standardControl(r.Controls))
	var readings []string
	for _, placement := range r.Placements {
		readings = append(readings, formatClock(placement.Clock))
	}
	tags.Set(placementClocksTag, strings.Join(readings, ","))
	setTime(tags, spentTag, r.Spent)
}

func setTime(tags *pgn.Tags, name string, d time.Duration) {
	if tags.Set(name, ""); d > 0 {
		tags.Set(name, formatClock(d))
	}
}

// standardControl writes the standard's TimeControl tag, which cannot express delays or time odds.
func standardControl(controls [2]game.TimeControl) string {
	if !slices.Equal(controls[engine.White], controls[engine.Black]) {
		return "?"
	}
	seconds := func(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', -1, 64) }
	var fields []string
	for _, period := range controls[engine.White] {
		field := seconds(period.Time)
		if period.Moves > 0 {
			field = strconv.Itoa(period.Moves) + "/" + field
		}
		if period.Bonus > 0 && period.Mode != game.Increment {
			return "?"
		} else if period.Bonus > 0 {
			field += "+" + seconds(period.Bonus)
		}
		fields = append(fields, field)
	}
	return strings.Join(fields, ":")
}

// readClocks fills in a record's controls and readings. Where another program has stripped a
// reading, the clock stands as it did a turn earlier.
func readClocks(g *pgn.Game, r *game.Record) (err error) {
	var latest [2]time.Duration
	for c := range engine.Color(2) {
		if spec := g.Tags.Get(controlTag(c)); spec != "" {
			if r.Controls[c], err = game.ParseTimeControl(spec); err != nil {
				return fmt.Errorf("the tag %s: %w", controlTag(c), err)
			}
		}
		if given := g.Tags.Get(givenTag(c)); given != "" {
			if r.Given[c], err = ParseClock(given); err != nil {
				return fmt.Errorf("the tag %s: %w", givenTag(c), err)
			}
		}
		latest[c] = r.Controls[c].Initial()
	}
	reading := func(c engine.Color, written string) time.Duration {
		if written != "" && len(r.Controls[c]) > 0 && err == nil {
			latest[c], err = ParseClock(written)
		}
		return latest[c]
	}
	written := append(strings.Split(g.Tags.Get(placementClocksTag), ","), make([]string, len(r.Placements))...)
	for i := range r.Placements {
		r.Placements[i].Clock = reading(engine.Color(i%2), written[i])
	}
	for i := range r.Moves {
		r.Moves[i].Clock = reading(mover(r.Start, i), g.Main.Plies[i].Comment.Command("clk"))
	}
	if spent := g.Tags.Get(spentTag); spent != "" && err == nil {
		r.Spent, err = ParseClock(spent)
	}
	return err
}

// formatClock writes 0:04:58.25. It rounds up to the millisecond, so that no flag falls by saving.
func formatClock(d time.Duration) string {
	ms := int64((max(d, 0) + time.Millisecond - 1) / time.Millisecond)
	fraction := strings.TrimRight(fmt.Sprintf(".%03d", ms%1000), ".0")
	return fmt.Sprintf("%d:%02d:%02d%s", ms/3_600_000, ms/60_000%60, ms/1000%60, fraction)
}

// ParseClock reads a reading as [%clk] holds it, such as 0:04:58.25 or 4:58.
func ParseClock(written string) (time.Duration, error) {
	fields := strings.Split(strings.TrimSpace(written), ":")
	if len(fields) == 2 {
		fields = slices.Insert(fields, 0, "0")
	}
	if len(fields) == 3 && strings.Trim(written, "0123456789:. ") == "" {
		if d, err := time.ParseDuration(fields[0] + "h" + fields[1] + "m" + fields[2] + "s"); err == nil {
			return d, nil
		}
	}
	return 0, fmt.Errorf("%.20q is not a clock reading", written)
}
