package playerbar

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

// A Bar is one player's row.
type Bar struct {
	Color engine.Color
	// Name is plain text. Without one the bar shows the colour.
	Name   string
	ToMove bool
	// Captures and Clock are styled.
	Captures, Clock string
}

// Render draws the bar. A long name gives way to the rest.
func (b Bar) Render(t theme.Theme, width int) string {
	sign, style := " ", t.Muted
	if b.ToMove {
		sign, style = t.Accent.Render(t.Glyphs.Pointer), t.Title
	}
	name := words.Clean(b.Name)
	if name == "" {
		name = b.Color.Title()
	}
	left := sign + " " + style.Render(t.Piece(engine.PieceOf(b.Color, engine.King))) + " "
	const leastName = 10
	room := width - ansi.StringWidth(left+b.Captures+b.Clock) - 3
	return screen.Spread(left+style.Render(screen.Cut(name, max(room, leastName)))+"  "+b.Captures, b.Clock, width)
}

// Captures draws the pieces that a player has taken on the way to a position, and any lead in material.
func Captures(t theme.Theme, at *movetree.Node, c engine.Color) string {
	var taken [engine.King]int
	for n := at; n.Parent != nil; n = n.Parent {
		if before := &n.Parent.Position; before.Turn() == c {
			taken[before.Captured(n.Move).Kind()]++
		}
	}
	var groups []string
	for kind := engine.Pawn; kind < engine.King; kind++ {
		theirs := engine.PieceOf(c.Other(), kind)
		switch n := taken[kind]; {
		case n == 1:
			groups = append(groups, t.Piece(theirs))
		case n > 1:
			groups = append(groups, fmt.Sprint(n, t.Piece(theirs)))
		}
	}
	slices.Reverse(groups)
	text := t.Muted.Render(strings.Join(groups, " "))
	if lead := material.Lead(at.Position, c) / material.Pawn; lead > 0 {
		text += t.Good.Render(fmt.Sprintf(" +%d", lead))
	}
	return text
}
