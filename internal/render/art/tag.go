package art

import (
	"image/color"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// TagHeight is the height of a tag whose text fits the square's width. A longer text is smaller.
const TagHeight = 34

var typeface = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(gobold.TTF) })

// Tag writes a few characters on a rounded ground at the top left of a square, and returns its width.
// The letters are outlines, so no font is needed to show them. One that the typeface lacks is left out.
func Tag(text string, ink, ground color.NRGBA) (tag Drawing, width float64) {
	const margin, baseline, radius = 6, 27.5, 9
	letters, width := lettering(text)
	width += 2 * margin
	plate := polygon(Point{radius, radius}, Point{width - radius, radius}, Point{width - radius, TagHeight - radius}, Point{radius, TagHeight - radius})
	tag = Drawing{
		{outline: plate, fill: ground, stroke: ground, width: 2 * radius},
		{outline: letters.placed(1, Point{margin, baseline}), fill: ink},
	}
	scale := min(1, Side/width)
	return tag.Placed(scale, Point{}), width * scale
}

func lettering(text string) (letters outline, width float64) {
	size := fixed.I(29)
	face, err := typeface()
	if err != nil {
		panic(err) // the typeface is compiled in
	}
	for _, r := range text {
		glyph, _ := face.GlyphIndex(nil, r)
		segments, err := face.LoadGlyph(nil, glyph, size, nil)
		if glyph == 0 || err != nil {
			continue
		}
		for _, segment := range segments {
			s := step{verb: "MLQC"[segment.Op]}
			for _, p := range segment.Args[:pointsOf[s.verb]] {
				s.points = append(s.points, Point{width + float64(p.X)/64, float64(p.Y) / 64})
			}
			letters = append(letters, s)
		}
		advance, _ := face.GlyphAdvance(nil, glyph, size, font.HintingNone)
		width += float64(advance) / 64
	}
	return letters, width
}
