package practice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// An Answer is one try at a topic. It is stored as text: "2026-03-01T09:30:00.25Z wrong".
type Answer struct {
	at    time.Time
	Right bool
}

func (a Answer) verdict() string {
	if a.Right {
		return "right"
	}
	return "wrong"
}

// MarshalText writes the answer's time and verdict.
func (a Answer) MarshalText() ([]byte, error) {
	return []byte(a.at.UTC().Format(time.RFC3339Nano) + " " + a.verdict()), nil
}

// UnmarshalText reads what MarshalText writes.
func (a *Answer) UnmarshalText(text []byte) error {
	when, verdict, _ := strings.Cut(string(text), " ")
	at, err := time.Parse(time.RFC3339Nano, when)
	*a = Answer{at: at.UTC(), Right: verdict == "right"}
	if err != nil || verdict != a.verdict() {
		return fmt.Errorf("the answer %.48q is not a time followed by right or wrong", text)
	}
	return nil
}

// A History is the latest answers on one topic, oldest first.
type History []Answer

// remembered is how many answers a topic keeps: enough to reach the longest interval.
const remembered = 6

// intervals holds how long a topic rests after a run of that many spaced right answers. A mistake does not
// rest at all.
var intervals = [remembered + 1]time.Duration{0, 10 * time.Minute, day, 3 * day, 7 * day, 21 * day, 60 * day}

const day = 24 * time.Hour

// with returns a new history holding the latest answers of both.
func (h History) with(more ...Answer) History {
	order := func(a, b Answer) int { return cmp.Or(a.at.Compare(b.at), cmp.Compare(a.verdict(), b.verdict())) }
	all := slices.Concat(h, more)
	slices.SortFunc(all, order)
	all = slices.CompactFunc(all, func(a, b Answer) bool { return order(a, b) == 0 })
	return all[max(0, len(all)-remembered):]
}

// streak counts the right answers since the last wrong one.
func (h History) streak() int {
	streak := 0
	for streak < len(h) && h[len(h)-1-streak].Right {
		streak++
	}
	return streak
}

// misses counts the wrong answers.
func (h History) misses() int {
	misses := 0
	for _, answer := range h {
		if !answer.Right {
			misses++
		}
	}
	return misses
}

// rest returns when the topic's present rest began, and how long it is. A right answer lengthens it only if
// the last rest was nearly over.
func (h History) rest() (began time.Time, length time.Duration) {
	level := 0
	for _, answer := range h {
		switch {
		case !answer.Right:
			began, level = answer.at, 0
		case !answer.at.Before(began.Add(nearly(intervals[level]))):
			began, level = answer.at, min(level+1, remembered)
		}
	}
	return began, intervals[level]
}

// nearly lets a day's rest end at the same lesson tomorrow, even if that begins a little earlier.
func nearly(rest time.Duration) time.Duration { return rest * 3 / 4 }

// ripe reports whether a right answer would lengthen the rest.
func (h History) ripe(at time.Time) bool {
	began, length := h.rest()
	return !at.Before(began.Add(nearly(length)))
}

// due is when the topic should next be asked. One that was never asked is due at the zero time.
func (h History) due() time.Time {
	began, length := h.rest()
	return began.Add(length)
}

// A Mastery says how well a topic is known.
type Mastery int

// The levels of mastery.
const (
	Unseen   Mastery = iota // never asked
	missed                  // wrong last time
	learning                // right once or twice running
	Mastered                // right three times running
)

func (m Mastery) String() string { return [...]string{"not met", "missed", "learning", "mastered"}[m] }

// Mastery judges the history by its latest answers.
func (h History) Mastery() Mastery {
	switch streak := h.streak(); {
	case len(h) == 0:
		return Unseen
	case streak == 0:
		return missed
	case streak < 3:
		return learning
	}
	return Mastered
}
