package puzzle

import (
	"math/rand/v2"
	"time"

	"github.com/backrank/backrank/variants"
)

// The rules of a sprint. It ends after a few misses, or guessing would pay.
const (
	SprintTime  = time.Minute
	SprintLives = 3
)

// SprintAbout gives the rules of a sprint.
const SprintAbout = "One minute of Chess960: where do they land, and may you castle? Three misses end it early."

// A Sprint is a race through Landing and Legal puzzles. It is always Chess960, so that scores compare.
type Sprint struct {
	Score, Misses int

	source *Source
	dealt  int
	ends   time.Time
}

// NewSprint starts the clock.
func NewSprint(random *rand.Rand, now time.Time) *Sprint {
	return &Sprint{source: NewSource(variants.Chess960, random), ends: now.Add(SprintTime)}
}

// Next deals the two kinds in turn. It may run while the other methods are called.
func (s *Sprint) Next() Puzzle {
	s.dealt++
	return s.source.Deal([...]Kind{Legal, Landing}[s.dealt%2])
}

// Left is the time on the clock.
func (s *Sprint) Left(now time.Time) time.Duration { return max(0, s.ends.Sub(now)) }

// Over reports whether the time or the lives have run out.
func (s *Sprint) Over(now time.Time) bool { return s.Left(now) == 0 || s.Misses >= SprintLives }

// Count scores a result that came in time.
func (s *Sprint) Count(r Result) {
	switch {
	case s.Over(r.at):
	case r.Right:
		s.Score++
	default:
		s.Misses++
	}
}
