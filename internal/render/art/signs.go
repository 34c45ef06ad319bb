package art

import "image/color"

var white = color.NRGBA{0xff, 0xff, 0xff, 0xff}

// Dot marks an empty square that a piece may go to.
func Dot(ink color.NRGBA) Drawing { return Drawing{{outline: circle(50, 50, 14), fill: ink}} }

// Ring circles a square.
func Ring(ink color.NRGBA) Drawing {
	return Drawing{{outline: circle(50, 50, 45), stroke: ink, width: 7}}
}

// Corners mark a piece that may be taken.
func Corners(ink color.NRGBA) Drawing {
	return Drawing{{outline: inEachCorner("M 0,0 L 28,0 Q 10,10 0,28 Z"), fill: ink}}
}

// Brackets frame a square, with a dark rim so that they show on any ground.
func Brackets(ink color.NRGBA) Drawing {
	brackets := inEachCorner("M 6,27 L 6,6 27,6")
	return Drawing{{outline: brackets, stroke: edge, width: 11}, {outline: brackets, stroke: ink, width: 6}}
}

func inEachCorner(topLeft string) outline {
	top := trace(topLeft)
	top = append(top, top.mirrored()...)
	return append(top, top.mapped(func(p Point) Point { return Point{p.X, Side - p.Y} })...)
}

// Glow is a light that fades from the middle of a square to its edge.
func Glow(ink color.NRGBA) Drawing {
	var d Drawing
	ink.A = 0x38
	for radius := 56.0; radius > 25; radius -= 3 {
		d = append(d, shape{outline: circle(50, 50, radius), fill: ink})
	}
	return d
}

// A Sign is a symbol that goes on a badge.
type Sign string

// The signs.
const (
	Cross   Sign = "M 33,33 L 67,67 M 67,33 L 33,67"
	Tick    Sign = "M 28,52 L 44,68 72,35"
	NoEntry Sign = "M 27,50 L 73,50"
	Swap    Sign = "M 22,50 L 78,50 M 37,34 L 21,50 37,66 M 63,34 L 79,50 63,66"
)

// Badge is a disc that fills the square, with the sign on it in white.
func (s Sign) Badge(ink color.NRGBA) Drawing {
	return Drawing{{outline: circle(50, 50, 47), fill: ink, stroke: white, width: 5}, {outline: trace(string(s)), stroke: white, width: 11}}
}
