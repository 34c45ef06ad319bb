package main

import (
	"math"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/nnue"
	"github.com/backrank/backrank/engine/internal/train/sample"
	"github.com/backrank/backrank/engine/internal/train/vector"
	"github.com/backrank/backrank/variants"
)

// groupSize is how many samples go through the network at a time. The gradients of their
// accumulators then fit in the processor's cache, and a byte can number them.
const groupSize = 128

// A pass takes samples through a model and gathers the gradients of their loss.
type pass struct {
	// sides holds two accumulators for each sample of a group: first clipped, and then their gradients.
	sides [2 * groupSize]vector.Vector
	sum   nnue.Row

	*model
	// results is how much a game's result counts beside a position's score.
	results float64
	// users lists, for each row, the accumulators that hold it.
	users [][]uint8
	men   [sample.MaxMen]sample.Man
	rows  []uint16
}

func newPass(m *model, results float64) *pass {
	return &pass{model: m, results: results, users: make([][]uint8, m.network.BiasRow()+1)}
}

// tail is the slope of the scale on which errors are measured, far from a level position. Without
// it the network would not learn to tell a won position from one that is more so.
const tail = 0.02

// squash puts the network's output on that scale, which is otherwise a player's expected points.
func squash(output float64) (value, slope float64) {
	points := 1 / (1 + math.Exp(-output))
	return points + tail*output, points*(1-points) + tail
}

func (p *pass) target(s *sample.Sample) float64 {
	score := float64(s.Score()) / nnue.ScoreScale
	target, _ := squash(score)
	if result := s.Result(); result != sample.Unknown {
		target += p.results * (float64(result)/2 + tail*score - target)
	}
	return target
}

// run adds the samples' gradients to the model's, and returns the sum of their losses.
func (p *pass) run(samples []sample.Sample) (loss float64) {
	for len(samples) > 0 {
		group := samples[:min(groupSize, len(samples))]
		for i := range group {
			loss += p.learn(&group[i], 2*i)
		}
		for row, users := range p.users {
			if len(users) > 0 {
				vector.Gather(&p.gradients[row], p.sides[:], users)
				p.users[row] = users[:0]
			}
		}
		samples = samples[len(group):]
	}
	return loss
}

var noSum nnue.Row

// learn takes a sample forward, and back as far as its two accumulators, which begin at that index.
func (p *pass) learn(s *sample.Sample, first int) (loss float64) {
	n, men := p.network, s.Men(&p.men)
	head := n.Head(len(men))
	output := p.weights[n.HeadBiasRow()][head]
	for c := range board.Color(2) {
		side := first + int(c)
		p.rows = appendRows(p.rows[:0], n.Shape, s, men, c)
		for _, row := range p.rows {
			p.users[row] = append(p.users[row], uint8(side))
		}
		nnue.Sum(&p.sum, &noSum, n.Rows, p.rows, nil)
		output += vector.Activate(&p.sides[side], &p.sum, &p.weights[n.HeadRow(head)+int(c)])
	}

	value, slope := squash(float64(output))
	miss := value - p.target(s)
	gradient := float32(2 * miss * slope)
	p.gradients[n.HeadBiasRow()][head] += gradient
	for c := range 2 {
		row := n.HeadRow(head) + c
		vector.Backward(&p.sides[first+c], &p.weights[row], &p.gradients[row], gradient)
	}
	return miss * miss
}

// appendRows lists the rows of a player's accumulator.
func appendRows(rows []uint16, shape *nnue.Shape, s *sample.Sample, men []sample.Man, c board.Color) []uint16 {
	var view *nnue.View
	for _, man := range men {
		if man.Piece == board.PieceOf(c, board.King) {
			view = shape.View(c, man.Square)
		}
	}
	for _, man := range men {
		rows = append(rows, view.Man(man.Piece, man.Square))
	}
	for owner := range board.Color(2) {
		for side := range variants.Side(2) {
			if s.Right(owner, side) != board.NoSquare {
				rows = append(rows, view.Right(owner, side))
			}
		}
	}
	return append(rows, uint16(shape.BiasRow()))
}
