package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/backrank/backrank/engine/internal/eval"
)

// spread is the lead, in hundredths of a pawn, that multiplies the odds of winning by e. Holding it
// fixed keeps the weights on the scale that the search's margins expect.
const spread = 190

// share is the part of the point that a score promises.
func share(score float64) float64 { return 1 / (1 + math.Exp(-score/spread)) }

// A vector has a middlegame and an endgame number for each weight.
type vector [][2]float64

func vectorOf(weights []eval.Weight) vector {
	v := make(vector, len(weights))
	for i, w := range weights {
		v[i] = [2]float64{float64(w.Middle), float64(w.End)}
	}
	return v
}

func (v vector) weights() []eval.Weight {
	weights := make([]eval.Weight, len(v))
	for i, w := range v {
		weights[i] = eval.Weight{Middle: int(math.Round(w[0])), End: int(math.Round(w[1]))}
	}
	return weights
}

func (v vector) predict(s *sample) float64 {
	var middle, end float64
	for _, u := range s.uses {
		middle += v[u.weight][0] * float64(u.times)
		end += v[u.weight][1] * float64(u.times)
	}
	return share(middle*s.phases[0] + end*s.phases[1])
}

// A fitter minimises the squared error of the predicted share, plus a penalty on each weight's
// distance from where it began, which keeps those that few positions use from running wild.
type fitter struct {
	epochs int
	pull   float64
}

// errors gives the mean squared errors against the targets and against the results.
func (v vector) errors(samples []sample) string {
	var target, result float64
	for _, s := range samples {
		predicted := v.predict(&s)
		target += (predicted - s.target) * (predicted - s.target)
		result += (predicted - s.result) * (predicted - s.result)
	}
	n := float64(len(samples))
	return fmt.Sprintf("%.6f on targets, %.6f on results", target/n, result/n)
}

// fit descends by Adam, in shuffled batches, with steps that shrink to nothing.
func (f *fitter) fit(prior vector, samples []sample) vector {
	const batchSize, firstStep = 4096, 0.4
	v, samples := slices.Clone(prior), slices.Clone(samples)
	mean, variance := make(vector, len(v)), make(vector, len(v))
	random, steps := rand.New(rand.NewPCG(1, 1)), 0.0
	for epoch := range f.epochs {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		step := firstStep * float64(f.epochs-epoch) / float64(f.epochs)
		for batch := range slices.Chunk(samples, batchSize) {
			steps++
			unbias := math.Sqrt(1-math.Pow(0.999, steps)) / (1 - math.Pow(0.9, steps))
			for i, slopes := range f.gradient(v, batch) {
				for phase, slope := range slopes {
					slope += 2 * f.pull * (v[i][phase] - prior[i][phase])
					mean[i][phase] += 0.1 * (slope - mean[i][phase])
					variance[i][phase] += 0.001 * (slope*slope - variance[i][phase])
					v[i][phase] -= step * unbias * mean[i][phase] / (math.Sqrt(variance[i][phase]) + 1e-12)
				}
			}
		}
	}
	return v
}

func (f *fitter) gradient(v vector, batch []sample) vector {
	slopes := make(vector, len(v))
	for i := range batch {
		s := &batch[i]
		predicted := v.predict(s)
		slope := 2 * (predicted - s.target) * predicted * (1 - predicted) / spread / float64(len(batch))
		middle, end := slope*s.phases[0], slope*s.phases[1]
		for _, u := range s.uses {
			slopes[u.weight][0] += middle * float64(u.times)
			slopes[u.weight][1] += end * float64(u.times)
		}
	}
	return slopes
}
