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
	case s.ring != 0:
		return [...]theme.Ground{Green: inks.Goal, Red: inks.Danger, Yellow: inks.Moved, Blue: inks.Route}[s.ring]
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

// A shape shows a mark without the help of colour.
type shape struct {
	mark Mark
	// A small square has one glyph when it is empty, or one on each side of its piece.
	alone, left, right rune
	// A large square has a figure when it is empty, or else a badge or corners.
	figure  figure
	badge   rune
	corners string
}

// shapes are in order of urgency.
var shapes = []shape{
	{mark: Fault, alone: '✗', left: '✗', figure: cross, badge: '✗'},
	{mark: Good, alone: '✓', left: '✓', figure: tick, badge: '✓'},
	{mark: Target, alone: '●', left: '›', right: '‹', figure: dot, corners: "◤◥◣◢"},
	{mark: Check, alone: '!', left: '!', right: '!', badge: '!'},
	{mark: Hint, alone: '?', left: '?', badge: '?'},
	{mark: Selected, alone: '○', left: '(', right: ')', corners: "╭╮╰╯"},
	{mark: Landing, alone: '◆', left: '‹', right: '›', corners: "  ◣◢"},
	{mark: Path, alone: '─', left: '─', right: '─', figure: dashes, corners: "  ──"},
	{mark: Barred, alone: '╱', left: '╱', corners: "╱  ╱"},
	{mark: LastMove, alone: '·', corners: "  ▖ "},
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
