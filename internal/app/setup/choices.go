package setup

import (
	"cmp"
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

// The names of the ways to a start, apart from the dice methods, which have their own.
const (
	PlayStart = "playstart"
	Random    = "random"
	Balanced  = "balanced"
	ByNumber  = "number"
	ByLetters = "letters"
	ByFEN     = "fen"
)

// Clocks are the time controls on offer, the first being none.
var Clocks = []string{"none", "1", "3+2", "5+3", "10+5", "15+10", "25+10", "5d3", "5b3", "40/90+30,30+30"}

// A Method is a way to a start.
type Method struct {
	Name, Title, About string
	// Asks names what the player must type for it, or is empty.
	Asks string
}

// Methods lists the ways to a start that a variant has.
func Methods(v *variants.Variant) []Method {
	var methods []Method
	if v.HasPlayStart() {
		methods = append(methods, Method{PlayStart, "Play&Start", "You build the back rank together, a piece a turn, with the clocks running.", ""})
	}
	if v.Count() == 1 {
		methods = append(methods, Method{Random, "The usual", "The one start that " + v.Title() + " has.", ""})
	} else {
		methods = append(methods, Method{Random, "At random", "Every start is equally likely.", ""})
	}
	if atlas.Covers(v) {
		methods = append(methods, Method{Balanced, "At random, balanced", "Any start but those that the atlas finds lopsided.", ""})
	}
	for _, dice := range variants.Methods() {
		if v.HasDice() {
			methods = append(methods, Method{dice.Name(), dice.Title(), dice.Summary(), ""})
		}
	}
	if v.Count() > 1 {
		methods = append(methods,
			Method{ByNumber, "By number", fmt.Sprintf("A number from %d to %d.", v.First(), v.First()+v.Count()-1), "Number"},
			Method{ByLetters, "By letters", "The back rank from the a-file, such as " + v.Default().Letters() + ".", "Letters"})
	}
	return append(methods, Method{ByFEN, "From a FEN", "Any position, typed or pasted as Shredder-FEN or X-FEN.", "FEN"})
}

// StartOf reads the start that the choices give. It is the zero Position for a method that asks nothing.
func StartOf(v *variants.Variant, c store.Choices) (engine.Position, error) {
	parse := v.ParseNumber
	switch c.Method {
	case ByFEN:
		return Position(v, c.Start)
	case ByLetters:
		parse = v.ParseRank
	case ByNumber:
	default:
		return engine.Position{}, nil
	}
	start, err := parse(c.Start)
	if err != nil {
		return engine.Position{}, err
	}
	return engine.NewPosition(start), nil
}

// Of reads the choices, or says which is wrong.
func Of(choices store.Choices) (g Game, err error) {
	if g.Variant, err = variants.Named(choices.Variant); err != nil {
		return g, err
	}
	if g.Start, err = StartOf(g.Variant, choices); err != nil {
		return g, err
	}
	for c := range g.Players {
		player := &g.Players[c]
		g.Controls[c], err = game.ParseTimeControl(cmp.Or(choices.Clocks[c], choices.Clocks[engine.White]))
		if err != nil {
			return g, err
		}
		if player.Who, err = computer.ParseSpec(choices.Who[c]); err != nil {
			return g, err
		}
		if player.Name, err = store.PlayerName(choices.Names[c]); err != nil {
			return g, err
		}
	}
	return g, nil
}
