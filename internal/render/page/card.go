package page

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/diagram"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/variants"
)

// A card is the whole rule of castling in one variant.
type card struct {
	Landings, Shapes []Strip
	Refusals         []Beside
	// NeedsRoom is set where a king can be too near the edge to castle.
	NeedsRoom bool
}

func (card) template() string { return "card" }

// CastlingCard is one sheet to keep beside the board. Its examples come from the rules, and are always the same.
func CastlingCard(v *variants.Variant) Page {
	_, _, hasRoom := v.Landing(1, 0)
	c := card{Shapes: shapesIn(v), Refusals: refusalsIn(v), NeedsRoom: !hasRoom}
	for _, g := range guidesTo(v.Default()) {
		c.Landings = append(c.Landings, stripOf(v, g.Castling, g.Landing))
	}
	return Page{Title: "Castling in " + v.Title(), Note: arrowKey, Parts: []Part{c}}
}

// guidesTo explains those of White's castlings that can ever be played from a start.
func guidesTo(start variants.Start) []lessons.Guide {
	p := engine.NewPosition(start)
	both := []lessons.Guide{lessons.Explain(p, nil, engine.White, variants.Low), lessons.Explain(p, nil, engine.White, variants.High)}
	return slices.DeleteFunc(both, func(g lessons.Guide) bool { return g.ForGood })
}

// shapesIn has an example of each shape that the guide remarks on, and of the king's longest walk.
func shapesIn(v *variants.Variant) (shapes []Strip) {
	const samples = 500
	found, random := map[string]engine.Castling{}, rand.New(rand.NewPCG(0, 0))
	var longest engine.Castling
	for range samples {
		for _, g := range guidesTo(v.Random(random)) {
			if g.Shape != "" {
				found[g.Shape] = g.Castling
			}
			if len(g.King.Squares()) > max(len(longest.King.Squares()), 3) {
				longest = g.Castling
			}
		}
	}
	if longest.Name != "" {
		found["The king walks as far as it must."] = longest
	}
	for _, shape := range slices.Sorted(maps.Keys(found)) {
		shapes = append(shapes, stripOf(v, found[shape], shape))
	}
	return shapes
}

// refusalsIn takes from the puzzles a castling of White's that breaks each rule which a diagram can show, and no other.
func refusalsIn(v *variants.Variant) []Beside {
	rules := []engine.Rule{engine.Blocked, engine.Attacked, engine.EndsInCheck}
	refusals, source := make([]Beside, len(rules)), puzzle.NewSource(v, rand.New(rand.NewPCG(0, 0)))
	for missing := len(rules); missing > 0; {
		p := source.Deal(puzzle.Legal)
		c := p.Castling
		i := slices.IndexFunc(rules, c.Breaks)
		if i < 0 || len(c.Faults) > 1 || c.Color != engine.White || refusals[i].Caption != "" {
			continue
		}
		f := diagram.Of(p.Position)
		f.Castlings, f.Crosses = []engine.Castling{c}, []engine.Square{c.Faults[0].Square}
		refusals[i] = Beside{Figure: f, Caption: "No " + c.Name + ". " + c.Faults[0].Text}
		missing--
	}
	return refusals
}
