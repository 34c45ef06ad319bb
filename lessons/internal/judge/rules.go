package judge

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// Rules lists the faults that a castling can have, in the explainer's order.
func Rules() []engine.Rule {
	return []engine.Rule{engine.NoRight, engine.NoRoom, engine.Blocked, engine.InCheck, engine.Attacked, engine.EndsInCheck}
}

// RulesOf leaves out the one that cannot arise in a variant.
func RulesOf(v *variants.Variant) []engine.Rule {
	_, _, room := v.Landing(1, 0)
	return slices.DeleteFunc(Rules(), func(r engine.Rule) bool { return room && r == engine.NoRoom })
}
