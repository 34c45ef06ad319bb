package practice

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"
	"time"
)

// A Position is a moment of the learner's own game at which there was something better.
type Position struct {
	// Variant is the variant's name.
	Variant string `json:"variant"`
	FEN     string `json:"fen"`
	// Good holds the moves that count as right, best first, and Played the move of the game. All are
	// in coordinates.
	Good   []string `json:"good"`
	Played string   `json:"played"`
	// Explanation is a line that is shown once the position has been answered.
	Explanation string    `json:"explanation,omitempty"`
	Added       time.Time `json:"added"`
}

// mostPositions bounds a record. The oldest positions make room for new ones.
const mostPositions = 200

// Topic is the topic under which answers to this position are noted.
func (p Position) Topic() Topic {
	hash := fnv.New64a()
	fmt.Fprint(hash, p.Variant, " ", p.FEN)
	return Games.Topic(fmt.Sprintf("%016x", hash.Sum64()))
}

// AddPosition puts a position into the learner's practice, due at once, and reports whether it is
// new. Adding it again keeps its answers.
func (r *Record) AddPosition(now time.Time, p Position) bool {
	_, known := r.Positions[p.Topic()]
	p.Added = now.UTC().Truncate(time.Millisecond)
	r.keep(p)
	return !known
}

func (r *Record) keep(p Position) {
	if r.Positions == nil {
		r.Positions = map[Topic]Position{}
	}
	if known, ok := r.Positions[p.Topic()]; !ok || byAge(known, p) < 0 {
		r.Positions[p.Topic()] = p
	}
	if len(r.Positions) > mostPositions {
		delete(r.Positions, slices.MinFunc(slices.Collect(maps.Values(r.Positions)), byAge).Topic())
	}
}

// byAge is a total order, so that merges agree whichever record comes first.
func byAge(a, b Position) int {
	return cmp.Or(a.Added.Compare(b.Added), strings.Compare(a.FEN, b.FEN), strings.Compare(a.Variant, b.Variant),
		slices.Compare(a.Good, b.Good), strings.Compare(a.Played, b.Played), strings.Compare(a.Explanation, b.Explanation))
}
