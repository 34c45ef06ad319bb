package art

import (
	"image/color"
	"slices"
	"sync"

	"github.com/backrank/backrank/engine"
)

// A part is a solid of a piece, with what is drawn on it.
type part struct {
	solid outline
	// shade is the side away from the light, and lines are engraved in the other side's colour.
	shade, lines outline
}

// A finish is how one side's pieces are coloured.
type finish struct{ body, shade, lines color.NRGBA }

var (
	edge     = color.NRGBA{0x14, 0x11, 0x0f, 0xff}
	finishes = [2]finish{
		engine.White: {color.NRGBA{0xff, 0xff, 0xff, 0xff}, color.NRGBA{0xde, 0xda, 0xd4, 0xff}, edge},
		engine.Black: {color.NRGBA{0x3a, 0x36, 0x34, 0xff}, color.NRGBA{0x20, 0x1d, 0x1b, 0xff}, color.NRGBA{0xe4, 0xe0, 0xda, 0xff}},
	}
)

const edgeWidth, lineWidth = 3.4, 3

// Piece draws one of the sixteen pieces in a square. They are grey, so they print in black and white as they are.
func Piece(p engine.Piece) Drawing {
	var d Drawing
	f := finishes[p.Color()]
	for _, part := range figures()[p.Kind()] {
		d = append(d,
			shape{outline: part.solid, fill: f.body}, shape{outline: part.shade, fill: f.shade},
			shape{outline: part.lines, stroke: f.lines, width: lineWidth}, shape{outline: part.solid, stroke: edge, width: edgeWidth})
	}
	return slices.DeleteFunc(d, func(s shape) bool { return len(s.outline) == 0 })
}

// GhostOpacity is how solid a piece is on a square that it has yet to reach.
const GhostOpacity = 0.5

// Visitor is a small piece on a disc, for a ghost whose square is taken. It stands in the top corner
// that is far from where it comes from, and so clear of its arrow.
func Visitor(p engine.Piece, fromRight bool) Drawing {
	corner := Point{56, 4}
	if fromRight {
		corner.X = 4
	}
	disc := Drawing{{outline: circle(50, 50, 56), fill: color.NRGBA{0xf4, 0xf0, 0xe8, 0xff}, stroke: edge, width: 5}}
	return append(disc, Piece(p)...).Placed(0.4, corner)
}

// lathed is a part that is round, given by its right half.
func lathed(half, lines string) part {
	solid := turned(half)
	return part{solid, shadeOf(solid), trace(lines)}
}

func ball(x, y, radius float64) part { return part{solid: circle(x, y, radius)} }

// shadeOf squeezes the left half of a turned outline across the middle, which leaves a crescent on the right.
func shadeOf(solid outline) outline {
	return solid.mapped(func(p Point) Point { return Point{max(p.X, Middle.X+(Middle.X-p.X)*0.5), p.Y} })
}

func (p part) mirrored() part {
	return part{p.solid.mirrored(), p.shade.mirrored(), p.lines.mirrored()}
}

var figures = sync.OnceValue(func() map[engine.Kind][]part {
	base := lathed("M 0,78 L 21,78 Q 28,78 28,85 L 28,88 0,88", "")
	wideBase := lathed("M 0,78 L 25,78 Q 32,78 32,85 L 32,88 0,88", "")
	// The compound pieces are a mitre and a tower between two small horses. Being symmetrical, they cannot pass for a knight.
	horse := part{
		solid: trace("M 45,79 L 25,79 C 24,72 28,67 28,61 L 21,63 Q 17,69 12,68 Q 6,66 8,60 L 16,45 L 16,36 L 24,41 C 36,41 45,50 45,62 Z"),
		lines: trace("M 21,51.5 L 21.5,50.5"),
	}
	return map[engine.Kind][]part{
		engine.Pawn: {
			lathed("M 0,50 L 7,50 C 7,63 11,72 18,79 L 0,79", ""),
			lathed("M 0,20 C 7.2,20 13,25.8 13,33 C 13,40.2 7.2,46 0,46", ""),
			lathed("M 0,44 L 12,44 C 17.5,44 17.5,52 12,52 L 0,52", ""),
			lathed("M 0,78 L 17,78 Q 24,78 24,85 L 24,88 0,88", ""),
		},
		engine.Knight: {
			{
				solid: trace("M 30,79 C 30,66 44,61 47,47 C 43,51 38,52 33,54 C 30,56 28,62 23,62 C 18,61 13,57 14,52 " +
					"C 17,45 24,37 27,29 Q 30,23 37,21 L 38,10 L 48,19 C 70,19 81,42 76,79 Z"),
				shade: trace("M 48,19 C 70,19 81,42 76,79 L 65,79 C 71,50 66,28 48,19 Z"),
				lines: trace("M 33.5,35.5 L 36.5,32.5 M 20.5,52 L 21,51 M 55,28 C 65,35 69,50 67,69"),
			},
			base,
		},
		engine.Bishop: {
			lathed("M 0,66 L 8,66 Q 9,74 16,79 L 0,79", ""),
			lathed("M 0,19 C 10,27 20,36 20,47 C 20,54 16,59 11,62 L 0,62", "M 58,35 L 49,48"),
			ball(50, 15, 5),
			lathed("M 0,61 L 14,61 C 19,61 19,68 14,68 L 0,68", ""),
			base,
		},
		engine.Rook: {
			lathed("M 0,38 L 15,38 L 18,71 L 23,79 0,79", "M 38,70 L 62,70"),
			lathed("M 0,16 L 5.5,16 5.5,24 13,24 13,16 24,16 24,33 16,40 0,40", "M 32,32.5 L 68,32.5"),
			base,
		},
		engine.Archbishop: {
			horse, horse.mirrored(),
			lathed("M 0,56 L 8,56 Q 8,71 14,79 L 0,79", ""),
			lathed("M 0,15 C 9,22 17,30 17,41 C 17,49 13,54 8,58 L 0,58", "M 56.5,30 L 49,42"),
			ball(50, 12, 4.5),
			wideBase,
		},
		engine.Chancellor: {
			horse, horse.mirrored(),
			lathed("M 0,32 L 12,32 L 14,79 0,79", ""),
			lathed("M 0,11 L 4.5,11 4.5,19 11,19 11,11 20,11 20,28 13,35 0,35", "M 36,27.5 L 64,27.5"),
			wideBase,
		},
		engine.Queen: {
			{
				solid: turned("M 0,17 L 8,46 19,22 21,49 36,31 C 33,48 26,58 21,69 L 23,79 0,79"),
				shade: trace("M 71,49 L 86,31 C 83,48 76,58 71,69 L 73,79 62,79 Q 62,62 71,49 Z"),
				lines: trace("M 35,69 Q 50,65 65,69"),
			},
			ball(50, 14, 5), ball(30.5, 19, 4.6), ball(69.5, 19, 4.6), ball(13.5, 29, 4.6), ball(86.5, 29, 4.6),
			base,
		},
		engine.King: {
			{solid: turned("M 0,7 L 3.6,7 3.6,14 11,14 11,21 3.6,21 3.6,34 0,34")},
			lathed("M 0,39 C 10,31 33,29 34,45 C 34,55 25,61 21,69 L 23,79 0,79", "M 35,69 Q 50,65 65,69"),
			lathed("M 0,29 C 6,29 10,34 10,40 C 10,47 5,54 0,60", ""),
			base,
		},
	}
})
