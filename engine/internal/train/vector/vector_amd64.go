package vector

import (
	"golang.org/x/sys/cpu"

	"github.com/backrank/backrank/engine/internal/nnue"
)

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		Activate, Backward, Gather, Adam, Round = activateAVX2, backwardAVX2, gatherAVX2, adamAVX2, roundAVX2
		Multiply, Dot = multiplyAVX2, dotAVX2
	}
}

func activateAVX2(clipped *Vector, sums *nnue.Row, weights *Vector) float32
func backwardAVX2(clipped, weights, weightGradients *Vector, gradient float32)
func gatherAVX2(sum *Vector, rows []Vector, chosen []uint8)
func adamAVX2(weights, gradients, means, squares *Vector, s *Step)
func roundAVX2(row *nnue.Row, a, b *Vector)
func multiplyAVX2(products *[nnue.Width]uint8, a, b *nnue.Row)
func dotAVX2(values []uint8, weights []int8) int32
