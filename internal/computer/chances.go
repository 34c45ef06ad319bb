package computer

import "math"

// WinningChances turns a score into a number between -1, lost, and 1, won, by the curve that Lichess
// fitted to its players' games. As there, nothing counts for more than ten pawns, not even a mate.
func WinningChances(score Score) float64 {
	return 2/(1+math.Exp(-0.00368208*float64(min(max(score, -1000), 1000)))) - 1
}
