package practice

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// A Record is all that is known of one learner's practice. The zero value is a new learner's.
type Record struct {
	Topics map[Topic]History `json:"topics,omitempty"`
	// Positions holds what the review found in the learner's own games.
	Positions map[Topic]Position `json:"positions,omitempty"`
	// Rated holds the first try at each rated puzzle, by the puzzle's id.
	Rated map[string]Try `json:"rated,omitempty"`
	// Solved counts the puzzles solved at the first try.
	Solved int `json:"solved,omitempty"`
	// BestSprint is the most puzzles solved in one sprint.
	BestSprint int `json:"best_sprint,omitempty"`
}

// Note records an answer that bore on those topics.
func (r *Record) Note(now time.Time, right bool, topics ...Topic) {
	for _, topic := range topics {
		// A clock that was set back, or is too coarse to tell two answers apart, must not hide this one.
		at := now.UTC().Truncate(time.Millisecond)
		if h := r.Topics[topic]; len(h) > 0 && !at.After(h[len(h)-1].at) {
			at = h[len(h)-1].at.Add(time.Millisecond)
		}
		// More right answers that come too soon would only push out those that were spaced.
		if h := r.Topics[topic]; !right || h.Mastery() != Mastered || h.ripe(at) {
			r.add(topic, Answer{at: at, Right: right})
		}
	}
}

func (r *Record) add(topic Topic, answers ...Answer) {
	if r.Topics == nil {
		r.Topics = map[Topic]History{}
	}
	r.Topics[topic] = r.Topics[topic].with(answers...)
}

// NoteSprint records a sprint's score.
func (r *Record) NoteSprint(score int) { r.BestSprint = max(r.BestSprint, score) }

// Merge adds what another machine knows of the same learner. The order of merges does not matter,
// and merging a record again changes nothing; for that reason Solved becomes the larger count.
func (r *Record) Merge(other Record) {
	for topic, history := range other.Topics {
		r.add(topic, history...)
	}
	for _, p := range other.Positions {
		r.keep(p)
	}
	for id, try := range other.Rated {
		r.rate(id, try)
	}
	r.Solved, r.BestSprint = max(r.Solved, other.Solved), max(r.BestSprint, other.BestSprint)
}

// Clone returns a record that later changes to this one leave alone.
func (r Record) Clone() Record {
	r.Topics, r.Positions, r.Rated = maps.Clone(r.Topics), maps.Clone(r.Positions), maps.Clone(r.Rated)
	return r
}

// A WeakSpot is a topic that the learner has missed lately and has not mastered since.
type WeakSpot struct {
	Topic Topic
	// Label names it for people, and holds no text from a file.
	Label string
	// Wrong and Asked count the answers that are remembered.
	Wrong, Asked int
}

// WeakSpots lists the weak spots, worst first.
func (r Record) WeakSpots() []WeakSpot {
	var spots []WeakSpot
	for topic, h := range r.Topics {
		if label := topic.Label(); label != "" && h.misses() > 0 && h.Mastery() != Mastered {
			spots = append(spots, WeakSpot{Topic: topic, Label: label, Wrong: h.misses(), Asked: len(h)})
		}
	}
	slices.SortFunc(spots, func(a, b WeakSpot) int {
		return cmp.Or(b.Wrong-a.Wrong, r.Topics[a.Topic].streak()-r.Topics[b.Topic].streak(), cmp.Compare(a.Topic, b.Topic))
	})
	return spots
}
