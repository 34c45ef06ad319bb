package cli

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/variants"
)

func diceMethodNames() []string {
	var names []string
	for _, m := range variants.Methods() {
		names = append(names, m.Name())
	}
	return names
}

func startMethods() []string {
	return append([]string{"random", setup.Balanced, "playstart"}, diceMethodNames()...)
}

// diceMethod finds a dice method. A refusal offers all the choices that the command has.
func diceMethod(name string, choices []string) (*variants.Method, error) {
	if i := slices.Index(diceMethodNames(), strings.ToLower(strings.TrimSpace(name))); i >= 0 {
		return variants.Methods()[i], nil
	}
	return nil, fmt.Errorf("there is no method %q; choose one of %s", name, strings.Join(choices, ", "))
}

// rolledStart follows the player's rolls, or throws the dice if there are none.
func (f *startFlags) rolledStart(v *variants.Variant, r *rand.Rand) (chosenStart, error) {
	method, err := diceMethod(f.method, startMethods())
	if err != nil {
		return chosenStart{}, err
	}
	dice, err := v.Dice(method)
	switch {
	case err != nil:
		return chosenStart{}, err
	case f.cmd.Flags().Changed("rolls"):
		dice, err = dice.Follow(f.rolls)
	default:
		dice = dice.Throw(r)
	}
	start, _ := dice.Start() // without an error, the dice are done
	return chosenStart{start, dice.Rolls()}, err
}

// placed makes the placements of a Play&Start, from files such as "b,a,f".
func placed(v *variants.Variant, files string) (variants.PlayStart, error) {
	p, err := v.PlayStart()
	if err != nil {
		return p, err
	}
	return p.Follow(files)
}

// placedStart is placed for files that must make a whole start.
func placedStart(v *variants.Variant, files string) (variants.Start, error) {
	p, err := placed(v, files)
	if err != nil {
		return variants.Start{}, err
	}
	start, done := p.Start()
	if placed := len(p.Files()); !done {
		return start, fmt.Errorf("too few placements: --files names %d of %d, and the %s is next",
			placed, len(p.Order()), engine.KindOf(p.Order()[placed]))
	}
	return start, nil
}
