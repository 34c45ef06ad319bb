package vector

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/backrank/backrank/engine/internal/nnue"
)

func near(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }

// Where there is no assembly this compares plain Go with itself, and the trainer's tests check that.
func TestAssemblyEqualsPlainGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var sums [2]nnue.Row
	got, weights := make([]Vector, 5), make([]int8, nnue.Width)
	for i := range nnue.Width {
		sums[0][i], sums[1][i], weights[i] = int16(random.IntN(400)-50), int16(random.IntN(400)-50), int8(random.Uint32())
		for v := range got {
			got[v][i] = random.Float32()
		}
	}
	sums[0][0] = nnue.InputScale
	want := slices.Clone(got)
	check := func(name string, same bool) {
		t.Helper()
		if !same || !slices.EqualFunc(got, want, func(a, b Vector) bool { return slices.EqualFunc(a[:], b[:], near) }) {
			t.Fatalf("%s differs", name)
		}
	}

	check("Activate", near(Activate(&got[0], &sums[0], &got[1])/100, activate(&want[0], &sums[0], &want[1])/100))
	Backward(&got[0], &got[1], &got[2], -0.3)
	backward(&want[0], &want[1], &want[2], -0.3)
	check("Backward", true)
	Gather(&got[0], got, []uint8{3, 1, 3})
	gather(&want[0], want, []uint8{3, 1, 3})
	check("Gather", true)
	step := Step{Rate: 0.5, Keep: 0.9, Limit: 0.6, Beta1: 0.8, Beta2: 0.7, Epsilon: 0.01}
	Adam(&got[1], &got[0], &got[2], &got[3], &step)
	adam(&want[1], &want[0], &want[2], &want[3], &step)
	check("Adam", true)

	var products [2][nnue.Width]uint8
	Multiply(&products[0], &sums[0], &sums[1])
	multiply(&products[1], &sums[0], &sums[1])
	check("Multiply", products[0] == products[1])
	check("Dot", Dot(products[0][:], weights) == dot(products[0][:], weights))
	Round(&sums[0], &got[1], &got[4])
	round(&sums[1], &got[1], &got[4])
	check("Round", sums[0] == sums[1])
}
