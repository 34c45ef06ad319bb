package lessons

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// LandingRule says in a sentence where a variant lands a player's king and rook on that side.
func LandingRule(v *variants.Variant, c engine.Color, side variants.Side) string {
	kingFile, rookFile, fixed := v.FixedLanding(side)
	if !fixed {
		rule := "The king goes two squares toward the rook, and the rook to the square crossed"
		if _, _, hasRoom := v.Landing(1, 0); hasRoom {
			return rule + "; with no room, they swap."
		}
		return rule + "."
	}
	king, rook := engine.SquareAt(kingFile, c.HomeRank()), engine.SquareAt(rookFile, c.HomeRank())
	classicalKing, classicalRook, _ := variants.Classical.FixedLanding(side)
	switch {
	case !castlesFromAnywhere(v):
		return fmt.Sprintf("From e and the corner, king and rook land on %s and %s.", king, rook)
	case kingFile == classicalKing && rookFile == classicalRook:
		return fmt.Sprintf("Always %s and %s, as in ordinary chess, wherever they began.", king, rook)
	}
	return fmt.Sprintf("Always %s and %s on this board, wherever they began.", king, rook)
}

func castlesFromAnywhere(v *variants.Variant) bool { return v.CanHoldRight(1, 0) }
