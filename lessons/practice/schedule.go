package practice

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"
)

// Reviews lists those of the topics that call for a puzzle ahead of any other, the longest waiting
// first: each that was missed last time, and each single position that has fallen due.
func (r Record) Reviews(now time.Time, topics []Topic) []Topic {
	reviews := slices.DeleteFunc(slices.Clone(topics), func(t Topic) bool {
		h := r.Topics[t]
		single := t.Family() == Games || t.Family() == Tactics && h.misses() > 0
		return h.Mastery() != missed && (!single || h.due().After(now))
	})
	slices.SortStableFunc(reviews, func(a, b Topic) int { return r.Topics[a].due().Compare(r.Topics[b].due()) })
	return reviews
}

// Neediest picks one of the topics, of which there must be some. First come those that are due and
// were missed lately, then those never met, then the rest that are due, and last the least known.
func (r Record) Neediest(now time.Time, topics []Topic, random *rand.Rand) Topic {
	rank := func(t Topic) int {
		switch h := r.Topics[t]; {
		case len(h) == 0:
			return 1
		case h.due().After(now):
			return 3
		case h.misses() > 0:
			return 0
		}
		return 2
	}
	topics = slices.Clone(topics)
	random.Shuffle(len(topics), func(i, j int) { topics[i], topics[j] = topics[j], topics[i] })
	return slices.MinFunc(topics, func(a, b Topic) int {
		return cmp.Or(rank(a)-rank(b), r.Topics[a].streak()-r.Topics[b].streak())
	})
}

// Due counts what is due by the end of the day: topics whose rest is over, puzzles that were missed, and the
// learner's own positions.
func (r Record) Due(now time.Time) (count int) {
	year, month, day := now.Date()
	midnight := time.Date(year, month, day+1, 0, 0, 0, 0, now.Location())
	for topic, h := range r.Topics {
		if (topic.Label() != "" || topic.Family() == Tactics && h.misses() > 0) && h.due().Before(midnight) {
			count++
		}
	}
	for topic := range r.Positions {
		if r.Topics[topic].due().Before(midnight) {
			count++
		}
	}
	return count
}
