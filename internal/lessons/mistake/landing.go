// Package mistake answers a learner's wrong answer about a castling by naming the very slip that
// would lead to it. Lessons and puzzles share it, and every reply is worked out from the rules.
package mistake

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// Landing replies to a wrong square given as the landing of the king or the rook. It says what was
// mixed up and then where the piece does land. The castling must have a right and room.
func Landing(p engine.Position, c engine.Castling, piece engine.Kind, given engine.Square) string {
	return slip(p, c, piece, given) + " " + landingRule(p.Variant(), c, piece)
}

// PathOf returns the king's or the rook's part in a castling.
func PathOf(c engine.Castling, piece engine.Kind) engine.Path {
	if piece == engine.King {
		return c.King
	}
	return c.Rook
}

// slip names the likeliest reason for giving that square.
func slip(p engine.Position, c engine.Castling, piece engine.Kind, given engine.Square) string {
	v, partner := p.Variant(), engine.King+engine.Rook-piece
	relative, relativeFile := relativeLanding(v, c, piece)
	switch file := given.File(); {
	case given.Rank() == c.Color.Other().HomeRank():
		return fmt.Sprintf("That is %s's home rank, and it is %s who castles.", c.Color.Other().Title(), c.Color.Title())
	case given.Rank() != c.Color.HomeRank():
		return "Castling never leaves the home rank."
	case given == PathOf(c, piece).From:
		return fmt.Sprintf("The %s stays only when it starts on its landing square.", piece)
	case given == PathOf(c, partner).To:
		return fmt.Sprintf("That is where the %s ends up.", partner)
	case file == relativeFile:
		return fmt.Sprintf("That is where the %s would go in %s.", piece, relative.Title())
	case file == otherSideLanding(v, c, piece):
		return fmt.Sprintf("That is the %s's square for %s, on the other side.", piece, v.CastlingName(c.Side.Other()))
	case given == PathOf(c, partner).From:
		return fmt.Sprintf("That is where the %s starts, and the two do not simply trade places.", partner)
	}
	return fmt.Sprintf("Not %s.", given)
}

// relativeLanding finds the variant whose rule is most easily taken for this one's, and the file
// on which it would land the piece: -1 if none.
func relativeLanding(v *variants.Variant, c engine.Castling, piece engine.Kind) (*variants.Variant, int) {
	for _, relative := range []*variants.Variant{variants.Chess960, variants.Chess480, variants.MCRC, variants.CRC} {
		if relative.Files() != v.Files() {
			continue
		}
		file := landingFile(relative, c.King.From.File(), c.Rook.From.File(), piece)
		if file != PathOf(c, piece).To.File() {
			return relative, file
		}
	}
	return v, -1
}

func otherSideLanding(v *variants.Variant, c engine.Castling, piece engine.Kind) int {
	corner := int(c.Side.Other()) * (v.Files() - 1)
	return landingFile(v, c.King.From.File(), corner, piece)
}

func landingFile(v *variants.Variant, king, rook int, piece engine.Kind) int {
	kingTo, rookTo, hasRoom := v.Landing(king, rook)
	switch {
	case !hasRoom:
		return -1
	case piece == engine.King:
		return kingTo
	}
	return rookTo
}

func landingRule(v *variants.Variant, c engine.Castling, piece engine.Kind) string {
	path := PathOf(c, piece)
	_, _, fixed := v.FixedLanding(c.Side)
	switch {
	case fixed && path.From == path.To:
		return fmt.Sprintf("In %s the %s always ends on %s, even when it starts there.", c.Name, piece, path.To)
	case fixed:
		return fmt.Sprintf("In %s the %s always lands on %s.", c.Name, piece, path.To)
	case len(c.King.Squares()) == 1:
		return fmt.Sprintf("A king with no room swaps with the corner rook, so the %s lands on %s.", piece, path.To)
	case piece == engine.King:
		return fmt.Sprintf("Here the king goes two squares toward its rook, to %s.", path.To)
	}
	return fmt.Sprintf("Here the rook ends on the square that the king crosses, %s.", path.To)
}
