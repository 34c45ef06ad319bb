package main

import (
	"fmt"
	"math"
)

// An sprt is a sequential probability ratio test between two Elo differences. It chooses the wrong
// one 5% of the time, when either is true.
type sprt struct{ low, high float64 }

var sprtBound = math.Log(0.95 / 0.05)

// fewestPairs keeps a lucky run, whose variance is near zero, from deciding a test.
const fewestPairs = 20

func parseSPRT(text string) (*sprt, error) {
	var s sprt
	if _, err := fmt.Sscanf(text, "%f,%f", &s.low, &s.high); err != nil || s.low >= s.high {
		return nil, fmt.Errorf("give a lower and a higher Elo difference, such as 0,10, not %q", text)
	}
	return &s, nil
}

// logRatio is the logarithm of how much likelier the higher difference makes the results, taking the
// pairs' mean as normally distributed.
func (s *sprt) logRatio(t *tally) float64 {
	if t.pairs() < fewestPairs {
		return 0
	}
	const leastVariance = 0.001
	low, high := shareAt(s.low), shareAt(s.high)
	return float64(t.pairs()) * (high - low) * (2*t.share() - low - high) / (2 * max(t.variance(), leastVariance))
}

func (s *sprt) decided(t *tally) bool { return math.Abs(s.logRatio(t)) >= sprtBound }

func (s *sprt) conclusion(t *tally) string {
	ratio, verdict := s.logRatio(t), "undecided"
	switch {
	case ratio >= sprtBound:
		verdict = "passed"
	case ratio <= -sprtBound:
		verdict = "failed"
	}
	return fmt.Sprintf("SPRT of %+g against %+g Elo: %s, log ratio %.2f of ±%.2f", s.high, s.low, verdict, ratio, sprtBound)
}
