package art

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// A shape is filled, and then stroked with round ends and corners. A colour that is zero is left out.
type shape struct {
	outline      outline
	fill, stroke color.NRGBA
	width        float64
}

// A Drawing is shapes from the back to the front. Join two with append.
type Drawing []shape

// Placed scales the drawing about the top left of its square, and then moves it.
func (d Drawing) Placed(scale float64, by Point) Drawing {
	placed := make(Drawing, len(d))
	for i, s := range d {
		placed[i] = shape{s.outline.placed(scale, by), s.fill, s.stroke, s.width * scale}
	}
	return placed
}

// SVG returns the drawing as a group, which needs nothing else from the document that holds it.
func (d Drawing) SVG() string {
	var out strings.Builder
	out.WriteString(`<g stroke-linecap="round" stroke-linejoin="round">`)
	for _, s := range d {
		fmt.Fprintf(&out, `<path d="%s" %s`, s.outline, attribute("fill", s.fill))
		if s.stroke.A > 0 {
			fmt.Fprintf(&out, ` %s stroke-width="%g"`, attribute("stroke", s.stroke), rounded(s.width))
		}
		out.WriteString("/>")
	}
	return out.String() + "</g>"
}

func attribute(name string, c color.NRGBA) string {
	if c.A == 0 {
		return name + `="none"`
	}
	text := fmt.Sprintf(`%s="#%02x%02x%02x"`, name, c.R, c.G, c.B)
	if c.A < 0xff {
		text += fmt.Sprintf(` %s-opacity="%.2f"`, name, float64(c.A)/0xff)
	}
	return text
}

// Paint draws over an image, with a pixel to each unit. Use Placed to choose the size.
func (d Drawing) Paint(on *image.RGBA) {
	size := on.Bounds().Max
	scanner := rasterx.NewScannerGV(size.X, size.Y, on, on.Bounds())
	filler, stroker := rasterx.NewFiller(size.X, size.Y, scanner), rasterx.NewStroker(size.X, size.Y, scanner)
	paint := func(o outline, pen rasterx.Adder, ink color.NRGBA) {
		if ink.A > 0 {
			scanner.Clear()
			o.follow(pen)
			scanner.SetColor(ink)
			scanner.Draw()
		}
	}
	for _, s := range d {
		paint(s.outline, filler, s.fill)
		stroker.SetStroke(fixed.Int26_6(s.width*64), 0, rasterx.RoundCap, rasterx.RoundCap, rasterx.RoundGap, rasterx.Round)
		paint(s.outline, stroker, s.stroke)
	}
}

func (o outline) follow(pen rasterx.Adder) {
	for _, s := range o {
		at := func(i int) fixed.Point26_6 { return rasterx.ToFixedP(s.points[i].X, s.points[i].Y) }
		switch s.verb {
		case 'M':
			pen.Stop(false)
			pen.Start(at(0))
		case 'L':
			pen.Line(at(0))
		case 'Q':
			pen.QuadBezier(at(0), at(1))
		case 'C':
			pen.CubeBezier(at(0), at(1), at(2))
		case 'Z':
			pen.Stop(true)
		}
	}
	pen.Stop(false)
}
