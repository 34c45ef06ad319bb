package board

import (
	"embed"
	"fmt"
	"strings"
	"sync"
	"unicode"

	"github.com/backrank/backrank/engine"
)

// The files in pieces/ hold the drawings in bands, in the order of the figures, with '.' for the ground.
// A pixel set is named for its square's width in cells, and has two by two pixels to a cell.
//
//go:embed pieces
var drawings embed.FS

// A figure is something that has a drawing: a kind of piece, or one of those below.
type figure = engine.Kind

const (
	dot figure = engine.King + 1 + iota
	cross
	tick
	dashes
	figures
)

// A stroke is one cell of a sprite.
type stroke struct {
	x, y  int
	glyph rune
	// inverse strokes draw the ground on the piece.
	inverse bool
}

// A spriteSet is every figure at one size, for each side.
type spriteSet struct {
	size
	weight  style
	sprites [2][figures][]stroke
}

// pixelSets is keyed by the width of a square. A set is read when it is first needed.
var pixelSets = map[int]func() *spriteSet{6: pixelSet(6), 8: pixelSet(8), 10: pixelSet(10), 12: pixelSet(12), 14: pixelSet(12)}

func pixelSet(width int) func() *spriteSet {
	return sync.OnceValue(func() *spriteSet {
		set := &spriteSet{size: size{width, width / 2}}
		for i, pixels := range readDrawings(fmt.Sprint(width)) {
			strokes := pixelStrokes(pixels)
			set.sprites[engine.White][i+1], set.sprites[engine.Black][i+1] = strokes, strokes
		}
		return set
	})
}

// quadrants is indexed by a cell's pixels: 1 and 2 are the upper pair, 4 and 8 the lower.
var quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

func pixelStrokes(pixels []string) []stroke {
	pair := func(x, y int) int {
		return map[string]int{"#.": 1, ".#": 2, "##": 3}[pixels[y][x:x+2]]
	}
	var strokes []stroke
	for y := 0; y < len(pixels); y += 2 {
		for x := 0; x < len(pixels[y]); x += 2 {
			upper := pair(x, y)
			filled := upper | pair(x, y+1)<<2
			// Many fonts' blocks stop short of the top of the cell, where the background shows as a seam.
			// So whatever joins the cell above is drawn as background.
			switch {
			case upper == 3, upper != 0 && y > 0 && pair(x, y-1) == 3:
				strokes = append(strokes, stroke{x / 2, y / 2, quadrants[15-filled], true})
			case filled != 0:
				strokes = append(strokes, stroke{x / 2, y / 2, quadrants[filled], false})
			}
		}
	}
	return strokes
}

// asciiSet serves large squares without colour or UTF-8. White is hollow, and Black filled and in lower case.
var asciiSet = sync.OnceValue(func() *spriteSet {
	set := &spriteSet{weight: bold}
	for i, lines := range readDrawings("ascii") {
		set.size = size{len(lines[0]), len(lines)}
		for y, line := range lines {
			for x, glyph := range line {
				white, black := glyph, unicode.ToLower(glyph)
				switch glyph {
				case '.':
					continue
				case '%':
					white, black = '_', '#'
				}
				set.sprites[engine.White][i+1] = append(set.sprites[engine.White][i+1], stroke{x: x, y: y, glyph: white})
				set.sprites[engine.Black][i+1] = append(set.sprites[engine.Black][i+1], stroke{x: x, y: y, glyph: black})
			}
		}
	}
	return set
})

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
