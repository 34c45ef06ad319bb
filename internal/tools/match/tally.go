package main

import (
	"fmt"
	"math"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
)

// A tally is the first engine's results.
type tally struct {
	// points holds 1, ½ or 0 for each game, in order.
	points []float64
	flags  int
}

func (t *tally) add(o game.Outcome, own engine.Color) {
	points := 0.0
	if winner, decided := o.Winner(); !decided {
		points = 0.5
	} else if winner == own {
		points = 1
	}
	t.points = append(t.points, points)
	if o.Reason == game.TimeForfeit {
		t.flags++
	}
}

func (t *tally) count(points float64) (games int) {
	for _, p := range t.points {
		if p == points {
			games++
		}
	}
	return games
}

func (t *tally) share() float64 {
	return (float64(t.count(1)) + float64(t.count(0.5))/2) / float64(len(t.points))
}

func (t *tally) pairs() int { return len(t.points) / 2 }

// variance is that of a pair's share. A pair is one trial, since a start that favours one colour sways both games.
func (t *tally) variance() float64 {
	share, squares := t.share(), 0.0
	for i := range t.pairs() {
		miss := (t.points[2*i]+t.points[2*i+1])/2 - share
		squares += miss * miss
	}
	return squares / float64(t.pairs()-1)
}

// margin is half the width of the share's 95% interval.
func (t *tally) margin() float64 {
	if t.pairs() < 2 {
		return 1
	}
	return 1.96 * math.Sqrt(t.variance()/float64(t.pairs()))
}

func shareAt(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

func elo(share float64) float64 {
	share = min(max(share, 0), 1)
	return 400 * math.Log10(share/(1-share))
}

func (t *tally) String() string {
	if len(t.points) == 0 {
		return "no games"
	}
	share, margin := t.share(), t.margin()
	return fmt.Sprintf("+%d =%d -%d, %.1f%% ± %.1f, Elo %+.0f (95%%: %+.0f to %+.0f), %d lost on time",
		t.count(1), t.count(0.5), t.count(0), 100*share, 100*margin, elo(share), elo(share-margin), elo(share+margin), t.flags)
}
