package route

import (
	"fmt"
	"math/rand/v2"

	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

// ToGame is the way to a setup's game. If it has no start yet, the method chooses one, or the error
// says why the variant cannot use that method.
func ToGame(chosen setup.Game, method string, atOnce bool, random *rand.Rand) (Route, error) {
	if chosen.Start.Variant() != nil {
		return Play{chosen, atOnce}, nil
	}
	from := func(start variants.Start) Route { return Play{chosen.From(start), atOnce} }
	switch method {
	case setup.Random:
		return from(chosen.Variant.Random(random)), nil
	case setup.Balanced:
		return from(atlas.Balanced(chosen.Variant, random)), atlas.Check(chosen.Variant)
	case setup.PlayStart:
		_, err := chosen.Variant.PlayStart()
		return Play{chosen, atOnce}, err
	}
	for _, dice := range variants.Methods() {
		if dice.Name() == method {
			_, err := chosen.Variant.Dice(dice)
			return Dice{Variant: chosen.Variant, Method: dice, Then: from}, err
		}
	}
	return nil, fmt.Errorf("%q is no way to choose a start", method)
}
