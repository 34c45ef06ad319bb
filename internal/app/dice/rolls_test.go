package dice

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/variants"
)

func open(to route.Dice, seed uint64) *Session {
	s, _ := Open(session.Host{Random: rand.New(rand.NewPCG(seed, 3))}, to)
	return s
}

func TestTheLandingsAreTheStartThatWasRolled(t *testing.T) {
	for i := range 400 {
		s := open(route.Dice{Variant: variants.DFRC, Method: variants.Methods()[i%2]}, uint64(i))
		err := session.Do(s, "all").Err
		start, ok := s.Rolls.Start()
		if !ok || len(s.Rolls.Landings) != 16 {
			t.Fatalf("%s: %d landings, %v", s.Rolls.Faces(), len(s.Rolls.Landings), err)
		}
		p, rolled := engine.NewPosition(start), ""
		for _, landing := range s.Rolls.Landings {
			if rolled += landing.Faces; p.At(landing.Square) != landing.Piece {
				t.Fatalf("%s: %+v is not in %s", s.Rolls.Faces(), landing, start)
			}
		}
		if rolled != s.Rolls.Faces() {
			t.Fatalf("the landings took %s of %s", rolled, s.Rolls.Faces())
		}
	}
}

func TestChoicesAndUndo(t *testing.T) {
	first := open(route.Dice{Method: variants.Bodlaender}, 0).Rolls
	again, _ := first.Roll(5)
	if got := fmt.Sprint(again.Choices("-")); got != "[{a1 1} {c1 2} {e1 3} {g1 4}]5-6" || again.Wasted != "5" {
		t.Errorf("after a 5: %s, with %q wasted", got, again.Wasted)
	}
	if back := again.Undo().Undo(); back.Dice != first.Dice || back.Wasted != "" {
		t.Errorf("undone to %+v", back)
	}
}
