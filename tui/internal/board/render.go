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

// A spot is a square in its place: its column and row as it is seen, its top left cell and its colour.
type spot struct {
	square
	place  image.Point
	x, y   int
	dark   bool
	ground theme.Ink
}

// Render draws a picture in exactly Width by Height cells.
func (l Layout) Render(p Picture) string {
	if l.files == 0 {
		return ""
	}
	d := l.draw(p)
	d.drawCoordinates(p.Flipped)
	return d.String()
}

func (l Layout) draw(p Picture) *drawing {
	if p.Hidden {
		p = Picture{Flipped: p.Flipped, files: p.files}
	}
	d := &drawing{l, newCanvas(l.Width(), l.Height()), &l.theme.Board}
	flights, gliders := l.flights(&p), l.gliders(&p)
	if l.theme.Pictures() {
		d.inks = &l.theme.Pictured
		for _, s := range d.place(&p) {
			d.drawPictured(s, flights, gliders)
		}
		return d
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
	d.drawLines(flights)
	for _, g := range gliders {
		d.drawGlider(g)
	}
	return d
}

func (l Layout) gliders(p *Picture) (gliders []glider) {
	for _, t := range p.trips {
		gliders = append(gliders, glider{t.piece, l.placeOf(p.Flipped, t.From), l.placeOf(p.Flipped, t.To), t.done})
	}
	return gliders
}

func (d *drawing) drawGlider(g glider) {
	at := g.at(image.Pt(d.square.width, d.square.height)).Add(d.cornerOf(image.Point{}))
	if d.sprites != nil {
		d.drawPiece(at.X, at.Y, g.piece)
		return
	}
	x, y := d.middle()
	d.drawGlyph(spot{square: square{piece: g.piece}}, at.X+x, at.Y+y)
}

func (d *drawing) place(p *Picture) []spot {
	spots := make([]spot, 0, d.ranks*d.files)
	for row := range d.ranks {
		for column := range d.files {
			at, corner := d.squareIn(p.Flipped, column, row), d.cornerOf(image.Pt(column, row))
			s := spot{square: *p.at(at), place: image.Pt(column, row), x: corner.X, y: corner.Y, dark: at.IsDark()}
			if s.has(Hint) && s.ring == 0 {
				s.ring = Blue
			}
			tinted := s.square
			if d.theme.Pictures() { // which have a glow, corners and a ring instead
				tinted.marks, tinted.ring = tinted.marks&^(Check|Target), 0
			} else if tinted.ring == 0 { // between crowded pieces, little of an arrow may show but its ends
				tinted.ring = p.arrowAt(at)
			}
			grounds := groundOf(tinted, d.inks)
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
			c := d.at(x, y)
			if c.floor = s.ground; d.staggered && y == s.y {
				c.glyph, c.ink = '▄', s.ground
			} else {
				c.ground = s.ground
			}
		}
		switch below := s.y + d.square.height; {
		case d.staggered && s.place.Y == d.ranks-1:
			*d.at(x, below) = cell{pen: pen{ink: s.ground, style: reversed}, glyph: '▄'} // '▀' would leave a seam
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
		clearing = image.Rect(x-2, d.square.height/2-1, x+3, d.square.height/2+2)
	}
	for dy := range d.square.height {
		for dx := range d.square.width {
			if !image.Pt(dx, dy).In(clearing) {
				*d.at(s.x+dx, s.y+dy) = cell{pen: pen{style: faint}, glyph: '░'}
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
