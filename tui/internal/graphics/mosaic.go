package graphics

import (
	"slices"
	"sync"
)

// A Mosaic is a set of characters that divide a cell into pixels, two across.
type Mosaic uint8

// The mosaics. Every font has quadrants.
const (
	Quadrants Mosaic = iota
	Sextants
	Octants
)

// Rows is how many pixels a cell has from top to bottom.
func (m Mosaic) Rows() int { return 2 + int(m) }

// Lacks reports whether a character belongs to a finer mosaic.
func (m Mosaic) Lacks(r rune) bool {
	return m < Octants && r >= FirstOctant && r <= FirstOctant+0xff || m < Sextants && r >= FirstSextant && r <= FirstSextant+0x3f
}

// Where Unicode begins the mosaics.
const (
	FirstSextant = 0x1fb00
	FirstOctant  = 0x1cd00
)

// Glyph returns the character with a cell's pixels, which are bits in reading order from the lowest.
// It is zero for the few octants that lie in other blocks of Unicode, which some terminals leave to the font.
// The inverse of each of those has a character.
func (m Mosaic) Glyph(pixels int) rune {
	switch m {
	case Sextants:
		return sextants()[pixels]
	case Octants:
		return octants()[pixels]
	}
	return quadrants[pixels]
}

var (
	quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")
	sextants  = sync.OnceValue(func() []rune {
		return inOrder(FirstSextant, 64, map[int]rune{0: ' ', 0b010101: '▌', 0b101010: '▐', 63: '█'})
	})
	octants = sync.OnceValue(func() []rune {
		elsewhere := map[int]rune{0x01: 0, 0x02: 0, 0x03: 0, 0x14: 0, 0x28: 0, 0x3f: 0, 0x40: 0, 0x80: 0, 0xc0: '▂', 0xfc: '▆'}
		for pixels, glyph := range quadrants {
			upper, lower := pixels&3, pixels>>2
			elsewhere[upper|upper<<2|lower<<4|lower<<6] = glyph
		}
		return inOrder(FirstOctant, 256, elsewhere)
	})
)

// inOrder lists a mosaic. Unicode numbers its patterns in order, passing over those that it has elsewhere.
func inOrder(next rune, count int, elsewhere map[int]rune) []rune {
	glyphs := make([]rune, count)
	for pixels := range glyphs {
		var known bool
		if glyphs[pixels], known = elsewhere[pixels]; !known {
			glyphs[pixels] = next
			next++
		}
	}
	return glyphs
}

// QuadrantPixels is the inverse of Glyph for quadrants, and -1 for any other character.
func QuadrantPixels(glyph rune) int { return slices.Index(quadrants, glyph) }
