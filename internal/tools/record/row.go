package main

import (
	"fmt"
	"html"
	"image"
	"image/color"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	vt "charm.land/cvt"
	uv "github.com/charmbracelet/ultraviolet"
)

const (
	cellWidth, cellHeight  = 10, 20
	baseline               = 15
	background, foreground = "#16161a", "#d8d8d8"
)

// drawRow turns a row of cells into SVG. Block characters become shapes, as a good terminal draws
// them, so that the pieces do not depend on the viewer's font.
func drawRow(terminal *vt.Emulator, y int) string {
	grounds, blocks, letters := areas{}, areas{}, map[string]*run{}
	for x := range terminal.Width() {
		cell := terminal.CellAt(x, y)
		ink, ground := hex(cell.Style.Fg, foreground), hex(cell.Style.Bg, background)
		if cell.Style.Attrs&uv.AttrReverse != 0 {
			ink, ground = ground, ink
		}
		if ground != background {
			grounds.add(ground, x, image.Rect(0, 0, cellWidth, cellHeight))
		}
		glyph, _ := utf8.DecodeRuneInString(cell.Content)
		shapes := shapesOf(glyph)
		for _, shape := range shapes {
			blocks.add(ink, x, shape)
		}
		if shapes == nil && strings.TrimSpace(cell.Content) != "" {
			style := fmt.Sprintf("fill=%q", ink)
			if cell.Style.Attrs&uv.AttrBold != 0 {
				style += ` font-weight="bold"`
			}
			if letters[style] == nil {
				letters[style] = &run{}
			}
			letters[style].add(x, glyph)
		}
	}
	row := grounds.svg() + blocks.svg()
	for _, style := range slices.Sorted(maps.Keys(letters)) {
		row += letters[style].svg(style)
	}
	return row
}

func hex(c color.Color, otherwise string) string {
	if c == nil {
		return otherwise
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

// shapesOf returns the parts of a cell that a block or a rule fills, or nil for any other character.
func shapesOf(glyph rune) []image.Rectangle {
	switch {
	case glyph == '│':
		return []image.Rectangle{image.Rect(cellWidth/2-1, 0, cellWidth/2, cellHeight)}
	case glyph == '─':
		return []image.Rectangle{image.Rect(0, cellHeight/2-1, cellWidth, cellHeight/2)}
	case glyph >= '▁' && glyph <= '█':
		return []image.Rectangle{image.Rect(0, cellHeight*int('█'-glyph)/8, cellWidth, cellHeight)}
	}
	var shapes []image.Rectangle
	for i, having := range []string{"▘▀▌▚▛▜▙", "▝▀▐▞▛▜▟", "▖▌▞▛▙▟", "▗▐▚▜▙▟"} {
		if strings.ContainsRune(having, glyph) {
			shapes = append(shapes, image.Rect(0, 0, cellWidth/2, cellHeight/2).Add(image.Pt(i%2*cellWidth/2, i/2*cellHeight/2)))
		}
	}
	return shapes
}

// areas holds the rectangles of each colour.
type areas map[string][]image.Rectangle

func (a areas) add(colour string, x int, r image.Rectangle) {
	r = r.Add(image.Pt(x*cellWidth, 0))
	if n := len(a[colour]); n > 0 {
		if last := &a[colour][n-1]; last.Max == image.Pt(r.Min.X, r.Max.Y) && last.Min.Y == r.Min.Y {
			last.Max = r.Max
			return
		}
	}
	a[colour] = append(a[colour], r)
}

func (a areas) svg() string {
	var out strings.Builder
	for _, colour := range slices.Sorted(maps.Keys(a)) {
		fmt.Fprintf(&out, `<path fill="%s" d="`, colour)
		for _, r := range a[colour] {
			fmt.Fprintf(&out, "M%d %dh%dv%dh-%[3]dz", r.Min.X, r.Min.Y, r.Dx(), r.Dy())
		}
		out.WriteString(`"/>`)
	}
	return out.String()
}

// A run is the words of a row that share a style.
type run struct {
	starts []int
	words  [][]rune
}

func (r *run) add(x int, glyph rune) {
	if last := len(r.words) - 1; last >= 0 && r.starts[last]+len(r.words[last]) == x && max(glyph, r.words[last][0]) < utf8.RuneSelf {
		r.words[last] = append(r.words[last], glyph)
		return
	}
	r.starts, r.words = append(r.starts, x), append(r.words, []rune{glyph})
}

// svg centres each word on its own cells, so that a font of another width keeps the layout.
func (r *run) svg(style string) string {
	out := fmt.Sprintf(`<text y="%d" text-anchor="middle" %s>`, baseline, style)
	for i, word := range r.words {
		out += fmt.Sprintf(`<tspan x="%d">%s</tspan>`, (2*r.starts[i]+len(word))*cellWidth/2, html.EscapeString(string(word)))
	}
	return out + "</text>"
}
