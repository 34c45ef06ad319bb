package board

import (
	"image"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/theme"
)

// A drawing is one picture on its way to the screen.
type drawing struct {
	Layout
	canvas
	inks *theme.BoardInks
}

// A spot is a square in its place: its top left cell, its row from the top and its colour.
type spot struct {
	square
	x, y, row int
	dark      bool
	ground    theme.Ink
}

// Render draws a picture in exactly Width by Height cells.
func (l Layout) Render(p Picture) string {
	if l.files == 0 {
		return ""
	}
	d := drawing{l, newCanvas(l.Width(), l.Height()), &l.theme.Board}
	for _, a := range p.arrows {
		p.Ring(a.brush, a.From, a.To)
		p.Mark(Landing, a.To)
	}
	spots := d.place(&p)
	for _, s := range spots {
		if l.theme.Coloured {
			d.fill(s)
		} else if s.dark {
			d.shade(s)
		}
	}
	for _, s := range spots {
		if l.sprites != nil {
			d.drawLarge(s)
		} else {
			d.drawSmall(s)
		}
	}
	d.drawCoordinates(p.Flipped)
	return d.String()
}

func (d *drawing) place(p *Picture) []spot {
	spots := make([]spot, 0, engine.Ranks*d.files)
	for row := range engine.Ranks {
		for column := range d.files {
			at := d.squareIn(p.Flipped, column, row)
			s := spot{x: rankLabelWidth + column*d.square.width, y: row * d.square.height, row: row, dark: at.IsDark()}
			if !p.Hidden {
				s.square = *p.at(at)
			}
			grounds := groundOf(s.square, d.inks)
			s.ground = grounds[0]
			if s.dark {
				s.ground = grounds[1]
			}
			spots = append(spots, s)
		}
	}
	return spots
}

// fill paints a square's ground. Squares are filled from the top down, so a shared row already has its upper half.
func (d *drawing) fill(s spot) {
	for x := s.x; x < s.x+d.square.width; x++ {
		for y := s.y; y < s.y+d.square.height; y++ {
			if d.staggered && y == s.y {
				d.write(x, y, '▄', s.ground, 0)
			} else {
				d.at(x, y).ground = s.ground
			}
		}
		switch below := s.y + d.square.height; {
		case d.staggered && s.row == engine.Ranks-1:
			d.write(x, below, '▄', s.ground, reversed) // '▀' would leave a seam
		case d.staggered:
			d.at(x, below).ground = s.ground
		}
	}
}

// shade stands in for a dark square's colour. It leaves a clearing for a piece or a mark.
func (d *drawing) shade(s spot) {
	x, y := d.middle()
	clearing := image.Rect(x-1, y, x+2, y+1)
	switch {
	case s.square == square{}:
		clearing = image.Rectangle{}
	case d.sprites != nil && s.occupied():
		clearing = d.spriteBox()
	}
	for dy := range d.square.height {
		for dx := range d.square.width {
			if !image.Pt(dx, dy).In(clearing) {
				d.write(s.x+dx, s.y+dy, '░', theme.NoInk, faint)
			}
		}
	}
}

// ghostPen fades a piece into its square, or makes it faint where there is no colour to do that.
func (d *drawing) ghostPen(s spot) (theme.Ink, style) {
	switch ink := d.inks.Ghosts[s.ghost.Color()]; {
	case !d.theme.Coloured:
		return theme.NoInk, faint
	case d.sprites == nil: // a glyph is hollow, and too thin to fade much
		return s.ground.Toward(ink, 85), 0
	default:
		return s.ground.Toward(ink, 52), 0
	}
}

func (d *drawing) drawCoordinates(flipped bool) {
	x, y := d.middle()
	for row := range engine.Ranks {
		d.write(0, row*d.square.height+y, rune('1'+d.squareIn(flipped, 0, row).Rank()), d.inks.Coordinates, 0)
	}
	for column := range d.files {
		letter := rune('a' + d.squareIn(flipped, column, 0).File())
		d.write(rankLabelWidth+column*d.square.width+x, d.Height()-1, letter, d.inks.Coordinates, 0)
	}
}
