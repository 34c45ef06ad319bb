package board

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/theme"
)

// groundOf returns the colours of the square's most urgent mark.
func groundOf(s square, inks *theme.BoardInks) theme.Ground {
	switch {
	case s.has(Fault):
		return inks.Danger
	case s.has(Good):
		return inks.Goal
	case s.has(Selected), s.has(Target) && s.piece != engine.NoPiece:
		return inks.Chosen
	case s.has(Check):
		return inks.Danger
	case s.ring != 0:
		return inks.Washes[s.ring-Green]
	case s.has(Barred):
		return inks.Barred
	case s.has(LastMove):
		return inks.Moved
	default:
		return inks.Plain
	}
}

// A shape shows a mark in cells without the help of colour.
type shape struct {
	mark Mark
	// A small square has one glyph when it is empty, or one on each side of its piece.
	alone, left, right rune
	// A large square has a badge, or else corners.
	badge   rune
	corners string
	// tinted shapes stand in for a tint that every chess player knows, and are left out where there is colour.
	tinted bool
}

// shapes are in order of urgency. A ring has the shape of a hint.
var shapes = []shape{
	{mark: Fault, alone: '✗', left: '✗', badge: '✗'},
	{mark: Good, alone: '✓', left: '✓', badge: '✓'},
	{mark: Target, alone: '●', left: '›', right: '‹', corners: "◤◥◣◢"},
	{mark: Check, alone: '!', left: '!', right: '!', badge: '!'},
	{mark: Hint, alone: '○', left: '(', right: ')', corners: "╭╮╰╯"},
	{mark: Selected, alone: '□', left: '{', right: '}', corners: "┌┐└┘", tinted: true},
	{mark: Barred, alone: '×', left: '×', badge: '×'},
	{mark: LastMove, alone: '·', corners: "····", tinted: true},
}

func (d *drawing) shapeOf(s square) shape {
	if s.ring != 0 {
		s.marks |= Hint
	}
	for _, shape := range shapes {
		if s.has(shape.mark) && (!shape.tinted || !d.theme.Coloured) {
			return shape
		}
	}
	return shape{}
}

// rightSign stands beside a rook that may still castle, and so change sides with its king.
const rightSign = '↔'
