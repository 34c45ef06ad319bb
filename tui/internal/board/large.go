package board

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/theme"
)

// A finish is the inks of a sprite's body, lit from the left.
type finish struct {
	lit, shaded, engraved theme.Ink
	// rim is how far the outline goes from the square's colour to the darkest, in per cent.
	rim   int
	style style
}

// drawLarge draws a square whose piece is a sprite, with its marks in the corners.
func (d *drawing) drawLarge(s spot) {
	shape := d.shapeOf(s.square)
	sign := s.ground.Toward(d.inks.Sign, 60)
	x, y := d.middle()
	switch {
	case s.piece != engine.NoPiece:
		d.drawPiece(s.x, s.y, s.piece)
	case s.ghost != engine.NoPiece:
		ink, look := d.ghostPen(s)
		d.drawSprite(s.x, s.y, d.sprites.pieces[s.ghost.Color()][s.ghost.Kind()], finish{ink, ink, s.ground, 0, look})
	case s.label != "":
		d.drawTag(s.x+x, s.y+y, d.labelOf(s), true)
	case shape.mark == Target && d.sprites.dot != nil:
		d.drawSprite(s.x, s.y, d.sprites.dot, finish{lit: sign, shaded: sign})
	case shape.badge != 0:
		d.drawBadge(s.x+x, s.y+y, shape)
	case shape.mark == Target, shape.corners == "" && shape.alone != 0:
		d.write(s.x+x, s.y+y, shape.alone, sign, bold)
	}
	if !s.occupied() && s.label == "" && (shape.badge != 0 || shape.mark == Target) {
		shape.corners, shape.badge = "", 0
	}
	d.drawEdges(s, shape, sign)
}

// drawEdges draws what surrounds a sprite, the most urgent last.
func (d *drawing) drawEdges(s spot, shape shape, sign theme.Ink) {
	right := s.x + d.square.width - 1
	if s.has(Right) && s.piece != engine.NoPiece {
		d.write(right, s.y, rightSign, d.inks.Sign, 0)
	}
	d.drawCorners(s, shape.corners, sign)
	if s.has(Cursor) {
		corners := "▛▜▙▟"
		if d.square.height == 2 {
			corners = "┏┓┗┛"
		}
		d.drawCorners(s, corners, d.inks.Tag) // white would run into a white piece
	}
	if s.occupied() && s.label != "" {
		label := d.labelOf(s)
		d.drawTag(right+1-len(label), s.y+d.square.height-1, label, false)
	}
	if s.piece != engine.NoPiece && s.ghost != engine.NoPiece {
		d.drawTag(right, s.y, []rune{rune(s.ghost.Kind().Letter())}, false)
	}
	if shape.badge != 0 && d.square.width <= 4 { // where the piece leaves only the right side free
		d.drawBadge(right, s.y+d.square.height-1, shape)
	} else if shape.badge != 0 {
		d.drawBadge(s.x, s.y, shape)
	}
}

func (d *drawing) drawBadge(x, y int, shape shape) {
	d.write(x, y, shape.badge, d.inks.Cursor, bold)
}

// drawPiece draws a sprite in a square whose top left is any cell.
func (d *drawing) drawPiece(x, y int, piece engine.Piece) {
	c := piece.Color()
	f := finish{d.inks.Lit[c], d.inks.Shaded[c], d.inks.Pieces[c.Other()], 68, d.sprites.weight}
	if d.square.height == 2 { // too small for light and shade
		f.lit, f.shaded = d.inks.Pieces[c], d.inks.Pieces[c]
	}
	d.drawSprite(x, y, d.sprites.pieces[c][piece.Kind()], f)
}

func (d *drawing) drawSprite(x, y int, strokes []stroke, f finish) {
	for _, s := range strokes {
		c := d.at(x+s.x, y+s.y)
		inks := [...]theme.Ink{c.floor, f.lit, c.floor.Toward(d.inks.Rim, f.rim), c.floor.Toward(d.inks.Rim, f.rim*2/3), f.engraved}
		if 2*s.x >= d.square.width {
			inks[body] = f.shaded
		}
		c.pen, c.glyph, c.solid = pen{inks[s.ink], inks[s.ground], f.style}, s.glyph, s.ink == body || s.ground == body
		c.taken = c.solid
	}
}

// drawCorners takes four glyphs in reading order, and puts them where no piece is.
// If a piece reaches the left corners, the right side has to do for both.
func (d *drawing) drawCorners(s spot, corners string, ink theme.Ink) {
	for i, glyph := range []rune(corners) {
		if x, y := s.x+i%2*(d.square.width-1), s.y+i/2*(d.square.height-1); !d.at(x, y).solid || i%2 == 1 {
			d.write(x, y, glyph, ink, 0)
		}
	}
}
