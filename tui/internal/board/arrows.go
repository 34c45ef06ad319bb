package board

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
)

// A Brush is the colour of an arrow or of a ringed square. The zero value draws nothing.
type Brush uint8

// The brushes are the four of PGN's [%cal] and [%csl].
const (
	Green  Brush = 1 + iota // a better move, or a castling rook's way
	Red                     // a threat, or whatever forbids a move
	Yellow                  // a premove
	Blue                    // a hint, the engine's move, or a castling king's way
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
		p.arrows = slices.DeleteFunc(slices.Clone(p.arrows), func(a arrow) bool { return a.Path == path })
		p.arrows = append(p.arrows, arrow{path, b})
	}
}

// MoveArrow draws a move of a position as an arrow, and a castling as the ways of both pieces.
func (p *Picture) MoveArrow(b Brush, before engine.Position, m engine.Move) {
	switch {
	case m == 0 || m == engine.NullMove:
	case m.IsCastling():
		c := before.Castling(before.Turn(), engine.CastlingSide(m))
		p.Arrow(b, c.King.From, c.King.To)
		p.Arrow(b, c.Rook.From, c.Rook.To)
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

// arrowAt returns the brush of the last arrow that ends on a square, or else that begins there.
func (p *Picture) arrowAt(s engine.Square) (b Brush) {
	for _, a := range slices.Backward(p.arrows) {
		if a.To == s {
			return a.brush
		} else if a.From == s {
			b = cmp.Or(b, a.brush)
		}
	}
	return b
}

// A flight is an arrow between two places of the board as it is seen.
type flight struct {
	from, to image.Point
	// lane is -1 for the upper of two arrows that share a rank, and 1 for the lower.
	lane  int
	brush Brush
}

func (l Layout) flights(p *Picture) []flight {
	flights := make([]flight, len(p.arrows))
	for i, a := range p.arrows {
		f := flight{from: l.placeOf(p.Flipped, a.From), to: l.placeOf(p.Flipped, a.To), brush: a.brush}
		for j := range flights[:i] {
			if earlier := &flights[j]; f.lane == 0 && f.sharesRank(*earlier) {
				earlier.lane = cmp.Or(earlier.lane, -1)
				f.lane = -earlier.lane
			}
		}
		flights[i] = f
	}
	return flights
}

// sharesRank reports whether two level arrows have a square in common.
func (f flight) sharesRank(g flight) bool {
	return f.from.Y == f.to.Y && g.from.Y == g.to.Y && f.from.Y == g.from.Y && f.span().Overlaps(g.span())
}

// span is the smallest block of squares that holds the arrow.
func (f flight) span() image.Rectangle {
	span := image.Rectangle{f.from, f.to}.Canon()
	span.Max = span.Max.Add(image.Pt(1, 1))
	return span
}
