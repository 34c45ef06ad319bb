package diagram

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
)

// A figure is a piece above its base: an outline, and lines drawn within it in the other colour.
type figure struct{ outline, detail string }

// dot is a circle as part of a path.
func dot(x, y, radius float64) string {
	return fmt.Sprintf("M%g %ga%g %[3]g 0 1 0 %[4]g 0a%[3]g %[3]g 0 1 0 -%[4]g 0z", x-radius, y, radius, 2*radius)
}

const base = "M10 39.5h25v-3q0-2.5-2.5-2.5h-20q-2.5 0-2.5 2.5z"

func figureOf(kind engine.Kind) figure {
	switch kind {
	case engine.Pawn:
		return figure{outline: "M15 34c3-3 5-6 5-10h-3v-3h11v3h-3c0 4 2 7 5 10z" + dot(22.5, 16, 5)}
	case engine.Knight:
		return figure{
			"M14 34c0-6 6-8 7-13-2 2-4 2-6 3l-2.5 2.5-4-3.5 6-10.5.5-5.5 4 3 2.5-3.5 1.5 4c8 1 11 10 10 23.5z",
			dot(17, 15, 0.5) + "M25 14c4 3 5 9 5 16",
		}
	case engine.Bishop:
		return figure{"M16 34l2-5c-7-6-2-14 4.5-19 6.5 5 11.5 13 4.5 19l2 5z" + dot(22.5, 7.8, 2.2), "M25.5 16l-3.5 6.5M19 29h7"}
	case engine.Rook:
		return figure{"M14 34l1.5-15-3-3v-8h4.5v3.5h3.25v-3.5h4.5v3.5h3.25v-3.5h4.5v8l-3 3 1.5 15z", "M17 19h11"}
	case engine.Queen:
		return figure{
			"M13 34l-5-19 7.5 8-.5-12 5 11 2.5-13 2.5 13 5-11-.5 12 7.5-8-5 19z" +
				dot(7.5, 13, 2) + dot(15, 9, 2) + dot(22.5, 7, 2) + dot(30, 9, 2) + dot(37.5, 13, 2),
			"M14 29.5q8.5-3 17 0",
		}
	}
	return figure{
		"M13 34c0-4-6-7-5-12 1-6 9-7 13-2v-8h-3.5v-3h3.5v-3.5h3v3.5h3.5v3h-3.5v8c4-5 12-4 13 2 1 5-5 8-5 12z",
		"M22.5 22v4M14.5 29.5q8-3 16 0",
	}
}

// halves holds the piece that stands behind the knight in a compound piece.
var halves = map[engine.Kind]engine.Kind{engine.Archbishop: engine.Bishop, engine.Chancellor: engine.Rook}

// drawPiece draws a piece in the square at the origin.
func drawPiece(piece engine.Piece) string {
	fill, lines := "#fff", "#000"
	if piece.Color() == engine.Black {
		fill, lines = "#111", "#fff"
	}
	draw := func(kind engine.Kind, transform string) string {
		f := figureOf(kind)
		return fmt.Sprintf(`<g transform="%s"><path d="%s"/><path d="%s" fill="none" stroke="%s" stroke-width="1.2"/></g>`,
			transform, f.outline, f.detail, lines)
	}
	var body string
	if half, compound := halves[piece.Kind()]; compound {
		body = draw(half, "matrix(.85 0 0 1 10 0)") + draw(engine.Knight, "matrix(.72 0 0 .78 -1 7.5)")
		body += fmt.Sprintf(`<path d="%s" transform="matrix(1.25 0 0 1 -5.5 0)"/>`, base)
	} else {
		body = draw(piece.Kind(), "scale(1)") + fmt.Sprintf(`<path d="%s"/>`, base)
	}
	return fmt.Sprintf(`<g fill="%s" stroke="#000" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">%s</g>`, fill, body)
}

// wideBoard draws ten files, with pieces of our own because the library has no archbishop or chancellor.
func (d Diagram) wideBoard() string {
	var out strings.Builder
	for rank := range engine.Ranks {
		for file := range d.files() {
			square := engine.SquareAt(file, rank)
			x, y := d.corner(square)
			fill, ink := lightSquare, darkSquare
			if square.IsDark() {
				fill, ink = ink, fill
			}
			fmt.Fprintf(&out, `<g transform="translate(%d %d)"><rect width="%d" height="%[3]d" fill="%s"/>`, x, y, side, fill)
			if piece := d.Position.At(square); piece != engine.NoPiece {
				fmt.Fprintf(&out, "<title>%s on %s</title>%s", piece, square, drawPiece(piece))
			}
			if x == 0 {
				fmt.Fprintf(&out, `<text x="2" y="11" font-size="11" fill="%s">%d</text>`, ink, rank+1)
			}
			if y == boardHeight-side {
				fmt.Fprintf(&out, `<text x="44" y="42" font-size="11" text-anchor="end" fill="%s">%c</text>`, ink, 'a'+file)
			}
			out.WriteString("</g>\n")
		}
	}
	return out.String()
}
