package board

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
)

// A Brush is the colour of an arrow or of a ringed square. The zero value draws nothing.
type Brush uint8

// The brushes are the four of PGN's [%cal] and [%csl].
const (
	Green  Brush = 1 + iota // the best move
	Red                     // a threat, or whatever forbids a move
	Yellow                  // a second choice
	Blue                    // a hint
)

// BrushOf returns the brush that PGN writes as G, R, Y or B, and zero for any other letter.
func BrushOf(letter byte) Brush { return Brush(1 + strings.IndexByte("GRYB", letter)) }

type arrow struct {
	engine.Path
	brush Brush
}

// Arrow draws an arrow between two squares, in place of any that joins them already.
// From a square to itself it is a ring.
func (p *Picture) Arrow(b Brush, from, to engine.Square) {
	switch path := (engine.Path{From: from, To: to}); {
	case b == 0 || !p.holds(from) || !p.holds(to):
	case from == to:
		p.Ring(b, to)
	default:
		others := slices.DeleteFunc(slices.Clone(p.arrows), func(a arrow) bool { return a.Path == path })
		p.arrows = append(others, arrow{path, b})
	}
}

// MoveArrow draws a move of a position as an arrow, and a castling as one for each piece that moves.
func (p *Picture) MoveArrow(b Brush, before engine.Position, m engine.Move) {
	switch {
	case m == 0 || m == engine.NullMove:
	case m.IsCastling():
		c := before.Castling(before.Turn(), engine.CastlingSide(m))
		p.Arrow(b, c.Rook.From, c.Rook.To)
		p.Arrow(b, c.King.From, c.King.To)
	default:
		p.Arrow(b, m.From(), m.To())
	}
}

// Ring colours squares.
func (p *Picture) Ring(b Brush, squares ...engine.Square) {
	for _, s := range squares {
		p.at(s).ring = b
	}
}
