package text

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/variants"
)

// Numbered writes a move with its number: "7. Nf3" or "7... Nf6".
func Numbered(p engine.Position, m engine.Move) string { return movetree.Written(p, []engine.Move{m}) }

// Spoken puts a legal move into words for a screen reader: "knight from g1 takes pawn on f3, check".
func Spoken(p engine.Position, m engine.Move) string {
	var words string
	switch kind, taken := p.At(m.From()).Kind(), p.Captured(m).Kind(); {
	case m == engine.NullMove:
		return "passes"
	case m.IsCastling():
		c := p.Castling(p.Turn(), engine.CastlingSide(m))
		words = "castles " + c.Name + ": " + routeClause(c)
	case m.IsAdjustment():
		words = fmt.Sprintf("bishop on %s swaps with %s on %s", m.From(), p.At(m.To()).Kind(), m.To())
	case m.IsEnPassant():
		words = fmt.Sprintf("pawn from %s takes en passant on %s", m.From(), m.To())
	case taken != engine.NoKind:
		words = fmt.Sprintf("%s from %s takes %s on %s", kind, m.From(), taken, m.To())
	default:
		words = fmt.Sprintf("%s from %s to %s", kind, m.From(), m.To())
	}
	if m.Promotion() != engine.NoKind {
		words += ", promotes to " + m.Promotion().String()
	}
	switch next := p.Play(m); {
	case !next.InCheck():
		return words
	case next.HasMoves():
		return words + ", check"
	}
	return words + ", checkmate"
}

// SpokenLine puts some legal moves into words, with their numbers, as far as a screen would show them.
func SpokenLine(p engine.Position, moves []engine.Move) string {
	const most = 8
	var spoken []string
	for i, m := range moves[:min(len(moves), most)] {
		move := Spoken(p, m)
		if i == 0 || p.Turn() == engine.White {
			move = movetree.Number(p) + " " + move
		}
		spoken, p = append(spoken, move), p.Play(m)
	}
	return strings.Join(spoken, "; ") + "."
}

// LastMove says the move that led to a node, both as it is written and in words.
func LastMove(n *movetree.Node) string {
	if n.Parent == nil {
		return "No move has been played."
	}
	return Numbered(n.Parent.Position, n.Move) + Glyphs(n.Glyphs) + ", " + Spoken(n.Parent.Position, n.Move) + "."
}

// Glyphs writes a move's glyphs as they follow it: "!? +=".
func Glyphs(glyphs []pgn.Glyph) string {
	var marks strings.Builder
	for _, glyph := range glyphs {
		if glyph > pgn.Dubious || marks.Len() > 0 {
			marks.WriteByte(' ')
		}
		if glyph > 0 {
			marks.WriteString(glyph.String())
		}
	}
	return marks.String()
}

// Shape names an arrow or a marked square: "red arrow from g1 to f3".
func Shape(s movetree.Shape) string {
	if s.IsArrow() {
		return strings.TrimSpace(fmt.Sprintf("%s arrow from %s to %s", s.Ink, s.From, s.To))
	}
	return strings.TrimSpace(fmt.Sprintf("%s mark on %s", s.Ink, s.From))
}

// FitLine returns as many of some legal moves as Line writes in a width, and at least one.
func FitLine(p engine.Position, moves []engine.Move, width int) []engine.Move {
	for len(moves) > 1 && len(movetree.Written(p, moves)) > width {
		moves = moves[:len(moves)-1]
	}
	return moves
}

// Adjustment tells what a Bishop Adjustment swaps, and the castlings that it gives up.
func Adjustment(p engine.Position, m engine.Move) string {
	var lost []string
	for side := range variants.Side(2) {
		if p.Right(p.Turn(), side) != p.Play(m).Right(p.Turn(), side) {
			lost = append(lost, p.Variant().CastlingName(side))
		}
	}
	swap := fmt.Sprintf("%s swaps bishop and %s", p.SAN(m), p.At(m.To()).Kind())
	if len(lost) > 0 {
		swap += ", giving up " + strings.Join(lost, " and ")
	}
	return swap
}

// Adjustments tells of each that can be played.
func Adjustments(p engine.Position) (swaps []string) {
	for _, m := range p.Moves() {
		if m.IsAdjustment() {
			swaps = append(swaps, Adjustment(p, m))
		}
	}
	return swaps
}
