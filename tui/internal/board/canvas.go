package board

import (
	"unicode/utf8"

	"github.com/backrank/backrank/tui/internal/theme"
)

// A pen is how a cell is drawn.
type pen struct {
	ink, ground theme.Ink
	style       style
}

type style uint8

const (
	bold style = 1 << iota
	faint
	underlined
	reversed
)

// styleCodes are the escape parameters of the styles, in their order.
const styleCodes = "1247"

type cell struct {
	pen
	glyph rune // zero for a blank
	// floor is the colour of its square.
	floor theme.Ink
	// taken is set if it has a piece or a mark, which arrows go behind, and solid if it has a sprite's body.
	taken, solid bool
}

// A canvas is a grid of cells. It writes escape codes itself, and only where the pen changes,
// because the board is redrawn at every tick of a clock.
type canvas struct {
	width int
	cells []cell
}

func newCanvas(width, height int) canvas { return canvas{width, make([]cell, width*height)} }

func (c canvas) at(x, y int) *cell { return &c.cells[y*c.width+x] }

// write draws a glyph on the cell's floor.
func (c canvas) write(x, y int, glyph rune, ink theme.Ink, s style) {
	cell := c.at(x, y)
	cell.glyph, cell.pen, cell.taken = glyph, pen{ink, cell.floor, s}, true
}

func (c canvas) String() string {
	out := make([]byte, 0, 6*len(c.cells))
	for start := 0; start < len(c.cells); start += c.width {
		if start > 0 {
			out = append(out, '\n')
		}
		out = appendRow(out, c.cells[start:start+c.width])
	}
	return string(out)
}

func appendRow(out []byte, row []cell) []byte {
	var held pen
	for _, cell := range row {
		if cell.glyph == 0 || cell.glyph == ' ' {
			cell.glyph, cell.ink = ' ', held.ink
		}
		out = appendChange(out, held, cell.pen)
		held = cell.pen
		out = utf8.AppendRune(out, cell.glyph)
		if cell.glyph == '♟' {
			out = append(out, theme.TextStyle...)
		}
	}
	return appendChange(out, held, pen{})
}

func appendChange(out []byte, from, to pen) []byte {
	if from == to {
		return out
	}
	out = append(out, "\x1b["...)
	if from.style != to.style || to == (pen{}) {
		out, from = append(out, "0;"...), pen{}
		for i := range len(styleCodes) {
			if to.style&(1<<i) != 0 {
				out = append(out, styleCodes[i], ';')
			}
		}
	}
	if from.ink != to.ink {
		out = append(to.ink.AppendSGR(out, false), ';')
	}
	if from.ground != to.ground {
		out = append(to.ground.AppendSGR(out, true), ';')
	}
	out[len(out)-1] = 'm'
	return out
}
