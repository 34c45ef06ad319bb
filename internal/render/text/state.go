package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/variants"
)

// Width is the column at which printed text is wrapped.
const Width = 78

// Title names a game by its variant and, if it began from one, its start.
func Title(start engine.Position) string {
	if s, ok := start.Start(); ok && s.Variant.Count() > 1 {
		return s.Variant.Title() + " " + s.String()
	}
	return start.Variant().Title()
}

// State reports a game's position: the board, whose move it is, the castlings and the legal moves.
func State(g *game.Game) string {
	p := g.Position()
	lines := []string{Title(g.PositionAt(0)), "", Board(p), Status(g)}
	for _, side := range []variants.Side{variants.Low, variants.High} {
		guide := lessons.Explain(g.PositionAt(0), g.Moves(), p.Turn(), side)
		line := CastlingHeading(guide) + "."
		if guide.King.To != engine.NoSquare {
			line += " " + Route(guide.Castling)
		}
		lines = append(lines, line)
	}
	lines = append(lines, "FEN: "+p.FEN())
	if p.HasMoves() {
		lines = append(lines, Wrap("Moves: "+LegalMoves(p)))
	}
	return strings.Join(lines, "\n") + "\n"
}

// Status says whose move it is, or how the game ended.
func Status(g *game.Game) string {
	if outcome := g.Outcome(); outcome.Over() {
		return fmt.Sprintf("%s (%s).", outcome, outcome.Result)
	}
	status := fmt.Sprintf("%s to play move %d", g.Turn().Title(), g.Position().MoveNumber())
	if g.Position().InCheck() {
		status += ", in check"
	}
	for _, claim := range g.Claims() {
		status += fmt.Sprintf(". %s can be claimed", game.Outcome{Result: game.Draw, Reason: claim})
	}
	return status + "."
}

// LegalMoves lists a position's moves in SAN, in alphabetical order.
func LegalMoves(p engine.Position) string {
	var moves []string
	for _, m := range p.Moves() {
		moves = append(moves, p.SAN(m))
	}
	slices.Sort(moves)
	return strings.Join(moves, " ")
}

// Wrap breaks a paragraph at Width.
func Wrap(paragraph string) string { return WrapAt(paragraph, Width) }

// WrapAt breaks text, which may be styled, at spaces so that it fits a width. Unlike the usual
// wrappers it never breaks at a hyphen, which would cut O-O-O in two.
func WrapAt(text string, width int) string {
	const fixedHyphen = "\u2011"
	wrapped := ansi.Wrap(strings.ReplaceAll(text, "-", fixedHyphen), max(width, 1), "")
	return strings.ReplaceAll(wrapped, fixedHyphen, "-")
}
