package board

import (
	"embed"
	"fmt"
	"strings"
	"sync"
	"unicode"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/graphics"
)

// The files in pieces/ hold the eight drawings in bands, in the order of their kinds, with '.' for the ground.
// A file of pixels is named for its mosaic and its square's height in cells.
//
//go:embed pieces
var drawings embed.FS

// tallestDrawing is the height of the largest files. A taller square has a margin.
const tallestDrawing = 6

// A tone is a colour of a sprite, which only its square and its side make into an ink.
type tone uint8

const (
	floor tone = iota
	body
	rim
	// halfRim is for a cell that has both floor and rim, and room for only one colour beside the body.
	halfRim
	engraved
)

// A stroke is one cell of a sprite, counted from the top left of its square.
type stroke struct {
	x, y        int
	glyph       rune
	ink, ground tone
}

// A spriteSet is every piece for one size of square, for each side, and the dot that marks a move.
type spriteSet struct {
	weight style
	pieces [2][engine.King + 1][]stroke
	dot    []stroke
}

type spriteKey struct {
	size
	mosaic graphics.Mosaic
	// lines is set for the line drawings, which need neither colour nor UTF-8.
	lines bool
}

// spriteSets holds a *spriteSet for each spriteKey that has been needed.
var spriteSets sync.Map

func (k spriteKey) sprites() *spriteSet {
	set, built := spriteSets.Load(k)
	if !built {
		set, _ = spriteSets.LoadOrStore(k, k.build())
	}
	return set.(*spriteSet)
}

func (k spriteKey) build() *spriteSet {
	switch {
	case k.lines:
		return lineSprites(k.size)
	case k.height == 2 && (k.mosaic == graphics.Quadrants || k.width <= 4): // finer pieces would touch, and leave no room for marks
		return twoRowSprites(k.size)
	}
	width, height := 2*k.width, k.mosaic.Rows()*k.height
	set := &spriteSet{dot: disc(width, height).strokes(k.mosaic, false)}
	if k.height == 2 {
		set.dot = twoRowDot(k.size)
	}
	name := fmt.Sprintf("%s-%d", [...]string{"quadrants", "sextants", "octants"}[k.mosaic], min(k.height, tallestDrawing))
	for i, lines := range readDrawings(name) {
		kind, pixels := engine.Pawn+engine.Kind(i), centred(lines, width, height)
		// In two rows, an outline would leave nothing of the square.
		set.pieces[engine.White][kind], set.pieces[engine.Black][kind] = pixels.strokes(k.mosaic, k.height > 2), pixels.strokes(k.mosaic, false)
	}
	return set
}

// twoRowSprites are written in characters, since four rows of pixels cannot tell eight pieces apart.
// A letter, a slit or an eye is cut into the body.
func twoRowSprites(square size) *spriteSet {
	set := &spriteSet{weight: bold, dot: twoRowDot(square)}
	eachGlyph("two-rows", square, func(kind engine.Kind, x, y int, glyph rune) {
		s := stroke{x, y, glyph, body, floor}
		if pixels := graphics.QuadrantPixels(glyph); pixels&3 == 3 && pixels > 0 {
			s = stroke{x, y, graphics.Quadrants.Glyph(15 - pixels), floor, body}
		} else if strings.ContainsRune("AC/·", glyph) {
			s.ink, s.ground = engraved, body
		}
		set.pieces[engine.White][kind] = append(set.pieces[engine.White][kind], s)
	})
	set.pieces[engine.Black] = set.pieces[engine.White]
	return set
}

// twoRowDot straddles the two rows.
func twoRowDot(square size) []stroke {
	x := (square.width - 1) / 2
	return []stroke{{x, 0, '▂', body, floor}, {x, 1, '▆', floor, body}}
}

// The line drawings need a square of this height.
const lineSpritesFrom = 4

// lineSprites has White hollow, and Black filled and in lower case.
func lineSprites(square size) *spriteSet {
	set := &spriteSet{weight: bold}
	eachGlyph("ascii", square, func(kind engine.Kind, x, y int, glyph rune) {
		glyphs := [2]rune{glyph, unicode.ToLower(glyph)}
		if glyph == '%' {
			glyphs = [2]rune{'_', '#'}
		}
		for c, glyph := range glyphs {
			set.pieces[c][kind] = append(set.pieces[c][kind], stroke{x, y, glyph, body, floor})
		}
	})
	return set
}

// eachGlyph goes through the characters of a file's drawings, each drawing in the middle of a square.
func eachGlyph(name string, square size, do func(kind engine.Kind, x, y int, glyph rune)) {
	for i, lines := range readDrawings(name) {
		for y, line := range lines {
			glyphs := []rune(line)
			for x, glyph := range glyphs {
				if glyph != '.' {
					do(engine.Pawn+engine.Kind(i), (square.width-len(glyphs))/2+x, (square.height-len(lines)+1)/2+y, glyph)
				}
			}
		}
	}
}

// readDrawings returns the lines of each drawing in a file.
func readDrawings(name string) [][]string {
	text, err := drawings.ReadFile("pieces/" + name + ".txt")
	if err != nil {
		panic(err)
	}
	var all [][]string
	first := 0
	for line := range strings.Lines(string(text)) {
		parts := strings.Fields(line)
		if len(parts) == 0 {
			first = len(all)
		}
		for i, part := range parts {
			if first+i == len(all) {
				all = append(all, nil)
			}
			all[first+i] = append(all[first+i], part)
		}
	}
	return all
}
