package practice

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// LandsAsUsual reports whether a variant castles to the squares of Chess960, so that its answers
// count toward the map of king and rook files.
func LandsAsUsual(v *variants.Variant) bool {
	_, _, fixed := v.FixedLanding(variants.High)
	return fixed && v.Files() == variants.Chess960.Files()
}

// Landing is the topic of knowing where a castling lands.
func Landing(v *variants.Variant, c engine.Castling) Topic {
	if LandsAsUsual(v) {
		return Pair(c.King.From.File(), c.Rook.From.File())
	}
	return Variants.Topic(v.Name())
}
