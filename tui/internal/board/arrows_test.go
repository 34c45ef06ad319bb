package board

import (
	"slices"
	"testing"

	"github.com/backrank/backrank/engine"
)

func TestACopyOfAPictureKeepsItsOwnArrows(t *testing.T) {
	a1, b2, c3 := engine.SquareAt(0, 0), engine.SquareAt(1, 1), engine.SquareAt(2, 2)
	p := Empty(8)
	p.Arrow(BrushOf('G'), a1, b2)
	p.Arrow(BrushOf('X'), a1, c3)
	p.Arrow(Blue, a1, engine.NoSquare)
	changed := p
	changed.Arrow(BrushOf('R'), a1, b2)
	path := engine.Path{From: a1, To: b2}
	if !slices.Equal(p.arrows, []arrow{{path, Green}}) || !slices.Equal(changed.arrows, []arrow{{path, Red}}) {
		t.Errorf("the original has %v, and the copy %v", p.arrows, changed.arrows)
	}
}
