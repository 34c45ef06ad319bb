package board

import (
	"image"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/tui/internal/theme"
)

// A size is a square's width and height in cells. A cell is about twice as high as it is wide.
type size struct{ width, height int }

var sizes = []size{{14, 7}, {12, 6}, {10, 5}, {8, 4}, {6, 3}, {5, 2}, {4, 2}, {3, 1}, {2, 1}}

// tallestPicture bounds the size of a picture, and with it the time to paint and send it.
const tallestPicture = 8

// tallest is the greatest height of a square that each setting allows.
var tallest = map[string]int{settings.BoardSmall: 2, settings.BoardMedium: 4, settings.BoardLarge: 6}

// tallestForGlyph stops a square from dwarfing its one character, unless the player asks for more.
const tallestForGlyph = 3

// rankLabelWidth is the room left of the squares, for the rank's number and a space.
const rankLabelWidth = 2

// A Layout is a board at one size. The zero value, which is what Fit gives where nothing fits, draws nothing.
type Layout struct {
	theme        *theme.Theme
	files, ranks int
	square       size
	// sprites is nil where a piece is one character, or a picture.
	sprites *spriteSet
	// staggered squares begin half a row down, so that a square of even height has a middle row for its glyph.
	staggered bool
}

// Fit returns the largest board that fits in that many cells, coordinates included.
// Nine rows are enough for the compact board, which has one row a rank.
func Fit(t theme.Theme, files, maxWidth, maxHeight int) Layout {
	return fit(&t, min(files, maxFiles), engine.Ranks, maxWidth, maxHeight)
}

func fit(t *theme.Theme, files, ranks, maxWidth, maxHeight int) Layout {
	limit, capped := tallest[t.Settings.BoardSize]
	for _, s := range sizesFor(t) {
		l := Layout{theme: t, files: files, ranks: ranks, square: s}
		if files < 1 || l.Width() > maxWidth || l.Height() > maxHeight || capped && s.height > limit {
			continue
		}
		l.sprites = spritesFor(t, s)
		oneGlyph := l.sprites == nil && !t.Pictures()
		if oneGlyph && !capped && s.height > tallestForGlyph {
			continue
		}
		l.staggered = oneGlyph && s.height%2 == 0 && t.Coloured && t.Terminal.UTF8 && l.Height() < maxHeight
		return l
	}
	return Layout{}
}

// sizesFor lists the sizes of square, the largest first. Pictures go by the real shape of a cell,
// and would rather be a cell narrower than a row lower.
func sizesFor(t *theme.Theme) []size {
	if !t.Pictures() {
		return sizes
	}
	var square []size
	cell := t.Terminal.CellSize()
	for height := tallestPicture; height > 0; height-- {
		width := max((2*height*cell.Y+cell.X)/(2*cell.X), 1)
		square = append(square, size{width, height})
		if 5*(width-1)*cell.X >= 4*height*cell.Y {
			square = append(square, size{width - 1, height})
		}
	}
	return square
}

// spritesFor returns the drawings for a square, or nil if its piece is a glyph, a letter or a picture.
func spritesFor(t *theme.Theme, s size) *spriteSet {
	switch mosaic, built := t.Mosaic(); {
	case !built || s.height == 1:
		return nil
	case t.Coloured && t.Terminal.UTF8:
		return spriteKey{size: s, mosaic: mosaic}.sprites()
	case s.height >= lineSpritesFrom:
		return spriteKey{size: s, lines: true}.sprites()
	default:
		return nil
	}
}

// Width is the board's width in cells, with its coordinates.
func (l Layout) Width() int {
	if l.files == 0 {
		return 0
	}
	return rankLabelWidth + l.files*l.square.width
}

// Height is the board's height in cells, with its coordinates.
func (l Layout) Height() int {
	switch {
	case l.files == 0:
		return 0
	case l.staggered:
		return l.ranks*l.square.height + 2
	default:
		return l.ranks*l.square.height + 1
	}
}

// SquareAt returns the square under a cell, counted from the top left of what Render draws.
// A row that two staggered squares share counts for the lower one.
func (l Layout) SquareAt(p Picture, x, y int) (engine.Square, bool) {
	if x < rankLabelWidth || x >= l.Width() || y < 0 || y >= l.Height()-1 {
		return engine.NoSquare, false
	}
	return l.squareIn(p.Flipped, (x-rankLabelWidth)/l.square.width, min(y/l.square.height, engine.Ranks-1)), true
}

// squareIn returns the square in a column and row of the board as it is seen.
func (l Layout) squareIn(flipped bool, column, row int) engine.Square {
	if flipped {
		return engine.SquareAt(l.files-1-column, row)
	}
	return engine.SquareAt(column, engine.Ranks-1-row)
}

// placeOf undoes squareIn.
func (l Layout) placeOf(flipped bool, s engine.Square) image.Point {
	if flipped {
		return image.Pt(l.files-1-s.File(), s.Rank())
	}
	return image.Pt(s.File(), engine.Ranks-1-s.Rank())
}

// cornerOf is the top left cell of the square in a place.
func (l Layout) cornerOf(place image.Point) image.Point {
	return image.Pt(rankLabelWidth+place.X*l.square.width, place.Y*l.square.height)
}

// middle is the cell of a square that holds a glyph, counted from its top left.
func (l Layout) middle() (x, y int) {
	if l.staggered {
		return (l.square.width - 1) / 2, l.square.height / 2
	}
	return (l.square.width - 1) / 2, (l.square.height - 1) / 2
}
