package throw_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/app/throw"
	"github.com/backrank/backrank/variants"
)

func TestTheLandingsAreTheStartThatWasRolled(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for i := range 400 {
		dice, _, err := throw.New(route.Dice{Variant: variants.DFRC, Method: variants.Methods()[i%2]})
		for err == nil && !dice.Done() {
			dice, err = dice.Roll(throw.RandomFace(r))
		}
		start, ok := dice.Start()
		if !ok || len(dice.Landings) != 16 {
			t.Fatalf("%s: %d landings, %v", dice.Rolls(), len(dice.Landings), err)
		}
		p, rolls := engine.NewPosition(start), ""
		for _, landing := range dice.Landings {
			if rolls += landing.Faces; p.At(landing.Square) != landing.Piece {
				t.Fatalf("%s: %+v is not in %s", dice.Rolls(), landing, start)
			}
		}
		if rolls != dice.Rolls() {
			t.Fatalf("the landings took %s of %s", rolls, dice.Rolls())
		}
	}
}

func TestChoicesAndUndo(t *testing.T) {
	first, _, _ := throw.New(route.Dice{Method: variants.Bodlaender})
	again, _ := first.Roll(5)
	if got := fmt.Sprint(again.Choices()); got != "[{a1 1} {c1 2} {e1 3} {g1 4}]5-6" || again.Wasted != "5" {
		t.Errorf("after a 5: %s, with %q wasted", got, again.Wasted)
	}
	if back := again.Undo().Undo(); back.Dice != first.Dice || back.Wasted != "" {
		t.Errorf("undone to %+v", back)
	}
}
