package window

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/tui/internal/graphics"
)

// sixel paints each patch that has changed over blank cells, with its background.
type sixel struct {
	graphics.Abilities
	encoded encodings
	// changed holds the rows that have been dressed since the last sending.
	changed []int
}

func (s *sixel) dress(y int, _ row) { s.changed = append(s.changed, y) }

func (s *sixel) withdraw(*bytes.Buffer) {}

func (s *sixel) send(out *bytes.Buffer, screen []row) {
	for _, y := range s.changed {
		for x, c := range screen[y] {
			if c.stale {
				size := claim(screen, x, y)
				out.WriteString(ansi.CursorPosition(x+1, y+1))
				out.Write(s.picture(view{*c.patch, c.ground, image.Rectangle{c.place, c.place.Add(size)}}))
			}
		}
	}
	s.changed = s.changed[:0]
}

// claim finds the stale cells of one patch that make a rectangle from a corner, and marks them fresh.
// That is a whole square, unless a dialog covers some of it.
func claim(screen []row, x, y int) (size image.Point) {
	corner := screen[y][x].fragment
	stretch := func(dy, most int) (width int) {
		for want := corner; width < most; width++ {
			want.place = corner.place.Add(image.Pt(width, dy))
			if c := screen[y+dy].at(x + width); !c.stale || !c.same(want) {
				break
			}
		}
		return width
	}
	size.X = stretch(0, len(screen[y]))
	for ; y+size.Y < len(screen) && stretch(size.Y, size.X) == size.X; size.Y++ {
		for dx := range size.X {
			screen[y+size.Y][x+dx].stale = false
		}
	}
	return size
}

func (s *sixel) picture(v view) []byte {
	encode := func() []byte {
		cell := s.CellSize()
		picture := image.NewRGBA(image.Rect(v.cells.Min.X*cell.X, v.cells.Min.Y*cell.Y, v.cells.Max.X*cell.X, v.cells.Max.Y*cell.Y))
		draw.Draw(picture, picture.Rect, image.NewUniform(v.ground), image.Point{}, draw.Src)
		for _, layer := range [...]graphics.Rider{{Tile: v.Tile}, v.Riders[0], v.Riders[1]} {
			if layer.Tile != nil {
				tile := layer.Tile.Paint(cell)
				draw.Draw(picture, tile.Rect.Add(layer.At), tile, image.Point{}, draw.Over)
			}
		}
		return encodeSixel(paletted(picture, min(cmp.Or(s.Colours, mostColours), mostColours)))
	}
	if v.Riders != [2]graphics.Rider{} { // it will not be wanted again
		return encode()
	}
	return s.encoded.of(v, encode)
}

// encodeSixel writes bands of six rows, with a pass over each band for each colour in it. Rows that the last
// band has to spare are left as they were. The encoder in x/ansi cannot be given a palette, and makes its
// own for every picture.
func encodeSixel(picture *image.Paletted) []byte {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	out := fmt.Appendf(nil, `"1;1;%d;%d`, width, height)
	for i, c := range picture.Palette {
		percent := func(channel uint32) uint32 { return (channel*100 + 0x7fff) / 0xffff }
		red, green, blue, _ := c.RGBA()
		out = fmt.Appendf(out, "#%d;2;%d;%d;%d", i, percent(red), percent(green), percent(blue))
	}
	passes := make([]byte, len(picture.Palette)*width)
	for top := 0; top < height; top += 6 {
		clear(passes)
		for y := top; y < min(top+6, height); y++ {
			for x, colour := range picture.Pix[y*picture.Stride:][:width] {
				passes[int(colour)*width+x] |= 1 << (y - top)
			}
		}
		for colour := range picture.Palette {
			if pass := bytes.TrimRight(passes[colour*width:][:width], "\x00"); len(pass) > 0 {
				out = append(appendRuns(strconv.AppendInt(append(out, '#'), int64(colour), 10), pass), '$')
			}
		}
		out[len(out)-1] = '-'
	}
	return []byte(ansi.SixelGraphics(0, 1, 0, out[:len(out)-1]))
}

func appendRuns(out, pass []byte) []byte {
	for len(pass) > 0 {
		run := 1
		for run < len(pass) && pass[run] == pass[0] {
			run++
		}
		if run > 3 {
			out = strconv.AppendInt(append(out, '!'), int64(run), 10)
		} else {
			run = 1
		}
		out, pass = append(out, '?'+pass[0]), pass[run:]
	}
	return out
}
