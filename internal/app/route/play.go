package route

import (
	"fmt"
	"math/rand/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/variants"
)

// Play is a new game. Unless AtOnce is set, its clocks wait for a key.
type Play struct {
	Setup  play.Setup
	AtOnce bool
}

func (Play) isRoute() {}

// ToGame is the way to a setup's game. If it has no start yet, the method chooses one, or the error
// says why the variant cannot use that method.
func ToGame(setup play.Setup, method string, atOnce bool, random *rand.Rand) (Route, error) {
	if setup.Start.Variant() != nil {
		return Play{setup, atOnce}, nil
	}
	from := func(start variants.Start) Route { return Play{setup.From(start), atOnce} }
	switch method {
	case play.Random:
		return from(setup.Variant.Random(random)), nil
	case play.PlayStart:
		_, err := setup.Variant.PlayStart()
		return Play{setup, atOnce}, err
	}
	for _, dice := range variants.Methods() {
		if dice.Name() == method {
			_, err := setup.Variant.Dice(dice)
			return Dice{Variant: setup.Variant, Method: dice, Then: from}, err
		}
	}
	return nil, fmt.Errorf("%q is no way to choose a start", method)
}

// ReviewOf is the review of a session's game: from its file, so that the review is kept with it,
// or from memory if it could not be saved.
func ReviewOf(s *play.Session) Review {
	if s.Path() != "" && s.SaveError() == nil {
		return Review{File: s.Path()}
	}
	return Review{
		Start: s.Game().PositionAt(0), Moves: s.Game().Moves(),
		Names: [2]string{s.Name(engine.White), s.Name(engine.Black)},
	}
}
