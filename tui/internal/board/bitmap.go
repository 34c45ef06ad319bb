package board

import (
	"image"
	"math"
	"math/bits"

	"github.com/backrank/backrank/tui/internal/graphics"
)

// A bitmap is a square's pixels, two to the width of a cell.
type bitmap struct {
	size
	set map[image.Point]bool
}

func (b bitmap) at(x, y int) bool { return b.set[image.Pt(x, y)] }

// centred reads a drawing of '#' and '.'.
func centred(lines []string, width, height int) bitmap {
	b := bitmap{size{width, height}, map[image.Point]bool{}}
	for y, line := range lines {
		for x, pixel := range line {
			b.set[image.Pt((width-len(line))/2+x, (height-len(lines))/2+y)] = pixel == '#'
		}
	}
	return b
}

// disc is the dot that marks a move.
func disc(width, height int) bitmap {
	b := bitmap{size{width, height}, map[image.Point]bool{}}
	for y := range height {
		for x := range width {
			b.set[image.Pt(x, y)] = math.Hypot((float64(x)+0.5)/float64(width)-0.5, (float64(y)+0.5)/float64(height)-0.5) < 0.155
		}
	}
	return b
}

// strokes turns the pixels into characters. A cell has only two colours, so where it holds any
// of the body, the rest of it is all outline or all floor or a tone between.
func (b bitmap) strokes(m graphics.Mosaic, outlined bool) []stroke {
	var strokes []stroke
	rows := m.Rows()
	full := 1<<(2*rows) - 1
	for y := range b.height / rows {
		for x := range b.width / 2 {
			var solid, edge int
			for i := range 2 * rows {
				switch px, py := 2*x+i%2, rows*y+i/2; {
				case b.at(px, py):
					solid |= 1 << i
				case outlined && (b.at(px-1, py) || b.at(px+1, py) || b.at(px, py-1) || b.at(px, py+1)):
					edge |= 1 << i
				}
			}
			s, pixels := stroke{x: x, y: y, ink: body}, solid
			switch edges, bare := bits.OnesCount(uint(edge)), bits.OnesCount(uint(full&^solid&^edge)); {
			case solid == 0 && edge == 0:
				continue
			case solid == 0:
				s.ink, pixels = rim, edge
			case edges > bare:
				s.ground = rim
			case edges > 0:
				s.ground = halfRim
			}
			s.glyph = m.Glyph(pixels)
			// Many fonts' blocks stop short of the top of the cell, where the background shows as a seam.
			// So whatever joins the cell above is drawn as background.
			upper := pixels & 3
			joins := upper == 3 || upper != 0 && b.at(2*x, rows*y-1) && b.at(2*x+1, rows*y-1)
			if inverse := m.Glyph(full - pixels); inverse != 0 && joins || s.glyph == 0 {
				s.glyph, s.ink, s.ground = inverse, s.ground, s.ink
			}
			if thin, has := thinEdges[edge]; has && solid == 0 && m == graphics.Quadrants {
				s = stroke{x, y, thin.glyph, thin.ink, thin.ground}
			}
			strokes = append(strokes, s)
		}
	}
	return strokes
}

// thinEdges keep an outline below and above a piece as thin as the one beside it, though a quadrant is twice as high as wide.
var thinEdges = map[int]stroke{0b0011: {glyph: '▆', ink: floor, ground: rim}, 0b1100: {glyph: '▂', ink: rim, ground: floor}}
