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
	case s.has(Good | Landing):
		return inks.Goal
	case s.has(Selected), s.has(Target) && s.piece != engine.NoPiece:
		return inks.Chosen
	case s.has(Check):
		return inks.Danger
	case s.has(Hint):
		return inks.Hinted
	case s.has(Path):
		return inks.Route
	case s.has(Barred):
		return inks.Barred
	case s.has(LastMove):
		return inks.Moved
	default:
		return inks.Plain
	}
}

// A shape shows a mark without colour: one glyph on an empty square, or one each side of a piece.
type shape struct {
	mark               Mark
	alone, left, right rune
}

// shapes are in order of urgency.
var shapes = []shape{
	{Fault, '✗', '✗', 0},
	{Good, '✓', '✓', 0},
	{Target, '●', '›', '‹'},
	{Check, '!', '!', '!'},
	{Hint, '?', '?', 0},
	{Selected, '○', '(', ')'},
	{Landing, '◆', '‹', '›'},
	{Path, '─', '─', '─'},
	{Barred, '×', '×', 0},
	{LastMove, '◦', 0, 0},
}

func shapeOf(s square) shape {
	for _, shape := range shapes {
		if s.has(shape.mark) {
			return shape
		}
	}
	return shape{}
}

// rightSign stands beside a rook that may still castle.
const rightSign = '°'
