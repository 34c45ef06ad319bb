// Package vector is the arithmetic in which training spends its time: AVX2 where
// the processor has it, and otherwise plain Go.
package vector

import (
	"math"

	"github.com/backrank/backrank/engine/internal/nnue"
)

// A Vector is a row of the network before it is rounded.
type Vector [nnue.Width]float32

// A Step holds the settings of one step of Adam. The assembly relies on the order of its fields.
type Step struct {
	Rate float32
	// Keep is what weight decay leaves of a weight, and Limit the most that a weight may be either way.
	Keep, Limit float32
	// Beta1 and Beta2 are what the means of the gradient and of its square keep.
	Beta1, Beta2, Epsilon float32
}

// The operations, which the assembly replaces where it can run.
var (
	// Activate clips an accumulator to between 0 and 1, and returns the weighted sum of the squares.
	Activate = activate
	// Backward takes the gradient of Activate's result to that of the accumulator, which it leaves in
	// place of the clipped values, and adds that of the weights to theirs.
	Backward = backward
	// Gather adds the chosen rows to a sum. The assembly does not check that they exist.
	Gather = gather
	// Adam moves weights against their gradient, which it then clears.
	Adam = adam
	// Round scales the sum of two vectors to an accumulator's whole numbers.
	Round = round
	// Multiply clips two rows to between 0 and 127, and gives their products in 128ths.
	Multiply = multiply
	// Dot multiplies values up to 127 by weights. The slices have one length, a multiple of 32.
	Dot = dot
)

func activate(clipped *Vector, sums *nnue.Row, weights *Vector) (total float32) {
	for i, sum := range sums {
		clipped[i] = float32(min(max(sum, 0), nnue.InputScale)) / nnue.InputScale
		total += clipped[i] * clipped[i] * weights[i]
	}
	return total
}

func backward(clipped, weights, weightGradients *Vector, gradient float32) {
	for i, c := range clipped {
		weightGradients[i] += gradient * c * c
		if clipped[i] = 0; c < 1 {
			clipped[i] = 2 * gradient * c * weights[i]
		}
	}
}

func gather(sum *Vector, rows []Vector, chosen []uint8) {
	for _, row := range chosen {
		for i, value := range &rows[row] {
			sum[i] += value
		}
	}
}

func adam(weights, gradients, means, squares *Vector, s *Step) {
	for i, g := range gradients {
		means[i] = g + s.Beta1*(means[i]-g)
		squares[i] = g*g + s.Beta2*(squares[i]-g*g)
		moved := s.Keep*weights[i] - s.Rate*means[i]/(float32(math.Sqrt(float64(squares[i])))+s.Epsilon)
		weights[i], gradients[i] = min(max(moved, -s.Limit), s.Limit), 0
	}
}

func round(row *nnue.Row, a, b *Vector) {
	for i := range row {
		row[i] = int16(math.RoundToEven(float64((a[i] + b[i]) * nnue.InputScale)))
	}
}

func multiply(products *[nnue.Width]uint8, a, b *nnue.Row) {
	for i := range products {
		products[i] = uint8(min(max(a[i], 0), 127) * min(max(b[i], 0), 127) >> 7)
	}
}

func dot(values []uint8, weights []int8) (total int32) {
	for i, value := range values {
		total += int32(value) * int32(weights[i])
	}
	return total
}
