package review

import (
	"math"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/computer"
)

// Percent turns a score into the share of the points that it can expect, from 0 to 100.
func Percent(score computer.Score) float64 { return 50 + 50*computer.WinningChances(score) }

// Accuracy rates a player's judged moves from 0 to 100, and reports false if there are none.
// Like Lichess's, it is halfway between a mean that favours the sharp stretches of the game and a
// harmonic mean, which does not let many easy moves hide one terrible one.
func (r *Review) Accuracy(c engine.Color) (float64, bool) {
	var count, weights, weighted, reciprocals float64
	for i, m := range r.Moves {
		if !m.Judged || m.Before.Turn() != c || m.Played == engine.NullMove {
			continue
		}
		accuracy, weight := moveAccuracy(m.Drop), r.sharpness(i)
		count, weights, weighted = count+1, weights+weight, weighted+weight*accuracy
		reciprocals += 1 / max(accuracy, 1)
	}
	if count == 0 {
		return 0, false
	}
	return (weighted/weights + count/reciprocals) / 2, true
}

// moveAccuracy is Lichess's curve, which takes the drop in percentage points, and allows one for the engine's doubt.
func moveAccuracy(drop float64) float64 {
	return min(max(103.1668*math.Exp(-0.04354*50*drop)-3.1668+1, 0), 100)
}

// sharpness is the standard deviation of White's percentage over the positions up to a move's end.
func (r *Review) sharpness(ply int) float64 {
	window := min(max(len(r.Moves)/10, 2), 8)
	first := max(ply+2-window, 0)
	var count, sum, squares float64
	for at := first; at < first+window; at++ {
		if score, known := r.Score(at); known {
			percent := Percent(score)
			count, sum, squares = count+1, sum+percent, squares+percent*percent
		}
	}
	mean := sum / count
	return min(max(math.Sqrt(max(squares/count-mean*mean, 0)), 0.5), 12)
}
