package board

import "testing"

func TestFrontHoldsTheRestOfTheFile(t *testing.T) {
	for s := range Square(Squares) {
		for c := range Color(2) {
			var want Set
			for step := SetOf(s).Forward(c); step.Any(); step = step.Forward(c) {
				want = want.Or(step)
			}
			if got := SetOf(s).Front(c); got != want {
				t.Fatalf("%s from %s: got %v, want %v", c, s, got.List(), want.List())
			}
		}
	}
}
