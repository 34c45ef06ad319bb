package computer

import "math"

// WinningChances turns a score into a number from -1, lost, to 1, won, by the curve that Lichess
// fitted to its players' games.
func WinningChances(score Score) float64 {
	if _, isMate := score.Mate(); isMate {
		return math.Copysign(1, float64(score))
	}
	return 2/(1+math.Exp(-0.00368208*float64(score))) - 1
}
