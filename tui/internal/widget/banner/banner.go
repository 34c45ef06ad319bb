package banner

import (
	"image"
	"math"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/backrank/backrank/tui/internal/graphics"
)

// typeface is large enough to be scaled down to any face without showing its own pixels.
var typeface = sync.OnceValue(func() font.Face {
	parsed, _ := opentype.Parse(gobold.TTF) // it is compiled in
	face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 96, DPI: 72})
	return face
})

// narrowest is the width, in pixels, of a square as high as a capital. Any less, and m and w fill in.
const narrowest = 8

// A Face is one width of the letters. It is not safe for concurrent use.
type Face struct {
	mosaic graphics.Mosaic
	// across is that width of a square.
	across int
	// letters holds each one's columns of pixels, with the top pixel in the lowest bit.
	letters map[rune][]uint16
}

// Faces returns the letters in each width, from their natural one down to the narrowest that can be read.
func Faces(m graphics.Mosaic) (faces []Face) {
	// A cell is two pixels wide, and twice as tall as it is wide.
	for across := 4 * (Face{mosaic: m}).capital() / m.Rows(); across >= narrowest; across-- {
		faces = append(faces, Face{m, across, map[rune][]uint16{}})
	}
	return faces
}

// Rows is the height of a line. In quadrants it takes five for small letters five pixels high, the fewest that tell a from e.
func (f Face) Rows() int {
	if f.mosaic == graphics.Quadrants {
		return 5
	}
	return 4
}

func (f Face) pixels() int  { return f.Rows() * f.mosaic.Rows() }
func (f Face) capital() int { return f.pixels() * 7 / 10 }

// letter is nil for a character that the typeface lacks. Each letter is fitted to whole pixels, so that it looks the
// same wherever it stands.
func (f Face) letter(r rune) []uint16 {
	columns, known := f.letters[r]
	if known {
		return columns
	}
	ink, mask, at, _, has := typeface().Glyph(fixed.Point26_6{}, r)
	if base := []rune(norm.NFD.String(string(r)))[0]; !has && base != r {
		columns = f.letter(base) // without its accents
	} else if has && ink.Empty() {
		columns = make([]uint16, f.across/2)
	} else if has {
		below := f.pixels() / 5
		capital := float64(typeface().Metrics().CapHeight) / 64
		unit := capital / float64(f.capital())
		line := image.NewAlpha(image.Rect(ink.Min.X, -int(unit*float64(f.pixels()-below)), ink.Max.X, int(unit*float64(below))))
		draw.Draw(line, ink, mask, at, draw.Src)
		small := image.NewAlpha(image.Rect(0, 0, max(int(math.Round(float64(ink.Dx()*f.across)/capital)), 1), f.pixels()))
		draw.CatmullRom.Scale(small, small.Rect, line, line.Rect, draw.Src, nil)
		columns = make([]uint16, small.Rect.Dx()+1+f.across/12)
		for i, cover := range small.Pix {
			columns[i%small.Stride] |= uint16(cover>>7) << (i / small.Stride)
		}
	}
	f.letters[r] = columns
	return columns
}

// columns is false if the typeface lacks one of a text's characters.
func (f Face) columns(text string) (all []uint16, ok bool) {
	for _, r := range text {
		if f.letter(r) == nil {
			return nil, false
		}
		all = append(all, f.letter(r)...)
	}
	return append(all, make([]uint16, len(all)%2)...), true
}

// Width is that of a text's lines, in cells.
func (f Face) Width(text string) int {
	if columns, ok := f.columns(text); ok {
		return len(columns) / 2
	}
	return ansi.StringWidth(text)
}

// Write returns a text's lines, which take the colour of the style around them. A text in a script that the typeface
// lacks is left to the terminal's own font, on the middle line.
func (f Face) Write(text string) []string {
	lines, high := make([]string, f.Rows()), f.mosaic.Rows()
	columns, ok := f.columns(text)
	if !ok {
		lines[len(lines)/2] = text
	}
	for row := range lines {
		var line strings.Builder
		for x := 0; x < len(columns); x += 2 {
			pixels := 0
			for y := range high {
				pixels |= int(columns[x]>>(row*high+y)&1|columns[x+1]>>(row*high+y)&1<<1) << (2 * y)
			}
			line.WriteString(f.cell(pixels))
		}
		lines[row] += line.String()
	}
	return lines
}

// cell draws a full top edge in reverse video, because many fonts' upper blocks leave a seam.
func (f Face) cell(pixels int) string {
	glyph, inverse := f.mosaic.Glyph(pixels), f.mosaic.Glyph(1<<(2*f.mosaic.Rows())-1-pixels)
	if glyph == 0 || pixels&3 == 3 && inverse != 0 {
		return "\x1b[7m" + string(inverse) + "\x1b[27m"
	}
	return string(glyph)
}
