package practice

import "math"

// A Rating is a strength on the Glicko-2 scale, as Mark Glickman describes it. The true strength is within two
// deviations of the value, 19 times in 20.
type Rating struct {
	Value, Deviation float64

	volatility float64
}

const (
	// glickoScale turns points into the units of the logistic curve.
	glickoScale = 400 / math.Ln10
	// tau bounds how fast volatility changes.
	tau = 0.5
)

// unrated is wide enough to take in a beginner.
var unrated = Rating{1500, 500, 0.06}

// A contest is a win or a loss against a rating.
type contest struct {
	against Rating
	won     bool
}

// after returns the rating at the end of a period with some contests in it.
func (r Rating) after(contests ...contest) Rating {
	var information, surprise float64
	for _, c := range contests {
		weight := 1 / math.Sqrt(1+3*squared(c.against.Deviation/glickoScale/math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-c.against.Value)/glickoScale))
		information += weight * weight * expected * (1 - expected)
		if surprise -= weight * expected; c.won {
			surprise += weight
		}
	}
	variance := squared(r.Deviation / glickoScale)
	volatility := r.nextVolatility(variance+1/information, surprise/information)
	variance = 1 / (1/(variance+volatility*volatility) + information)
	return Rating{r.Value + glickoScale*variance*surprise, glickoScale * math.Sqrt(variance), volatility}
}

// nextVolatility finds, by halving, where the likelihood of the logarithm of its square is greatest.
func (r Rating) nextVolatility(variance, improvement float64) float64 {
	before := 2 * math.Log(r.volatility)
	low, high := before-1, before+1
	for range 20 {
		x := (low + high) / 2
		square := math.Exp(x)
		if square*(improvement*improvement-variance-square)/(2*squared(variance+square)) > (x-before)/(tau*tau) {
			low = x
		} else {
			high = x
		}
	}
	return math.Exp(low / 2)
}

func squared(x float64) float64 { return x * x }
