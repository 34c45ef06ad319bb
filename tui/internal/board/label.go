package board

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// labelOf returns as much of a square's label as fits, a cell to a character.
func (d *drawing) labelOf(s spot) []rune {
	var label []rune
	if len(s.label) > d.square.width {
		s.label = strings.ReplaceAll(s.label, "-", "") // O-O-O must not be cut to O-O
	}
	for _, r := range s.label {
		if len(label) < d.square.width && ansi.StringWidth(string(r)) == 1 {
			label = append(label, r)
		}
	}
	return label
}

// drawTag writes text on a ground of its own, from a cell or centred on it.
func (d *drawing) drawTag(x, y int, text []rune, centred bool) {
	if centred {
		x -= (len(text) - 1) / 2
	}
	look := bold
	if !d.theme.Coloured {
		look |= reversed
	}
	for i, glyph := range text {
		d.write(x+i, y, glyph, d.inks.OnTag, look)
		d.at(x+i, y).ground = d.inks.Tag
	}
}
