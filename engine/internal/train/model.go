package main

import (
	"math"
	"math/rand/v2"

	"github.com/backrank/backrank/engine/internal/memory"
	"github.com/backrank/backrank/engine/internal/nnue"
	"github.com/backrank/backrank/engine/internal/train/vector"
)

// A model is a network in training. It has a vector for each of the network's rows, and then one for
// each family of men's rows, which is added to all of its members so that what is learnt of one
// serves the others.
type model struct {
	// network holds the summed rows as rounded after the last step. The forward pass uses those, so
	// training sees what the engine will.
	network *nnue.Network
	// Means and squares are Adam's memory of the gradients.
	weights, gradients, means, squares []vector.Vector
}

func newModel(s *nnue.Shape) *model {
	m := &model{network: nnue.New(s)}
	vectors := func() []vector.Vector { return memory.Huge[vector.Vector](m.family(s.BucketRows()-1) + 1) }
	m.weights, m.gradients, m.means, m.squares = vectors(), vectors(), vectors(), vectors()
	return m
}

// family returns the vector that a man's row shares: with the same man and square in the other
// buckets or, where there are none, with the same man on the other squares.
func (m *model) family(row int) int {
	if m.network.Buckets > 1 {
		return len(m.network.Rows) + row%m.network.BucketRows()
	}
	return len(m.network.Rows) + row/m.network.PieceRows()
}

// scatter gives the weights small random values, the same in every bucket.
func (m *model) scatter(random *rand.Rand) {
	n := m.network
	for i := range nnue.Width {
		for row := n.HeadRow(0); row < n.HeadRow(1); row++ {
			weight := float32(0.1 * random.NormFloat64())
			for head := range nnue.Heads {
				m.weights[row+2*head][i] = weight
			}
		}
		for row := len(n.Rows); row < len(m.weights); row++ {
			m.weights[row][i] = float32(0.04 * random.NormFloat64())
		}
		m.weights[n.BiasRow()][i] = 0.1
	}
	m.roundSummedRows()
}

// scaleOf is the whole number that stands for 1 in a row.
func (m *model) scaleOf(row int) float32 {
	switch {
	case row <= m.network.BiasRow():
		return nnue.InputScale
	case row < m.network.HeadBiasRow():
		return nnue.HeadScale
	}
	return nnue.ScoreScale
}

// adopt takes its weights from a network.
func (m *model) adopt(n *nnue.Network) {
	for row := range n.Rows {
		for i, weight := range &n.Rows[row] {
			m.weights[row][i] = float32(weight) / m.scaleOf(row)
		}
	}
	m.roundSummedRows()
}

func (m *model) roundSummedRows() {
	n := m.network
	for row := range n.BiasRow() + 1 {
		shared := &nothing
		if row < n.MenRows() {
			shared = &m.weights[m.family(row)]
		}
		vector.Round(&n.Rows[row], &m.weights[row], shared)
	}
}

var nothing vector.Vector

// rounded returns the network as the engine will have it.
func (m *model) rounded() *nnue.Network {
	n := m.network
	for row := n.HeadRow(0); row < len(n.Rows); row++ {
		for i, weight := range &m.weights[row] {
			n.Rows[row][i] = int16(math.Round(float64(weight * m.scaleOf(row))))
		}
	}
	return n
}

// shareGradients gives each family the sum of its members' gradients.
func (m *model) shareGradients() {
	first := []uint8{0}
	for row := range m.network.MenRows() {
		vector.Gather(&m.gradients[m.family(row)], m.gradients[row:], first)
	}
}

// weightDecay is the share of a weight that goes in a step, at a learning rate of 1.
const weightDecay = 0.01

// step moves the weights against the gradients that have gathered, by AdamW. It is the count-th step, from 1.
func (m *model) step(rate float64, count int) {
	const beta1, beta2 = 0.9, 0.999
	biasCorrection := math.Sqrt(1-math.Pow(beta2, float64(count))) / (1 - math.Pow(beta1, float64(count)))
	step := vector.Step{
		Rate: float32(rate * biasCorrection), Keep: float32(1 - rate*weightDecay), Limit: float32(nnue.MaxHeadWeight) / nnue.HeadScale,
		Beta1: beta1, Beta2: beta2, Epsilon: 1e-5,
	}
	m.shareGradients()
	for row := range m.weights {
		vector.Adam(&m.weights[row], &m.gradients[row], &m.means[row], &m.squares[row], &step)
	}
	m.roundSummedRows()
}
