package board

import (
	"image"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/theme"
)

// drawLarge draws a square whose piece is a sprite, with its marks in the corners.
func (d *drawing) drawLarge(s spot) {
	shape := shapeOf(s.square)
	sign := s.ground.Toward(d.inks.Sign, 60)
	x, y := d.middle()
	switch {
	case s.piece != engine.NoPiece:
		c := s.piece.Color()
		d.drawSprite(s, c, s.piece.Kind(), d.inks.Lit[c], d.inks.Shaded[c], d.sprites.weight)
	case s.ghost != engine.NoPiece:
		ink, look := d.ghostPen(s)
		d.drawSprite(s, s.ghost.Color(), s.ghost.Kind(), ink, ink, look)
	case s.label != "":
		d.drawTag(s.x+x, s.y+y, d.labelOf(s), true)
	case d.sprites.sprites[0][shape.figure] != nil:
		d.drawSprite(s, 0, shape.figure, sign, sign, 0)
	case shape.figure != 0:
		d.write(s.x+x, s.y+y, shape.alone, sign, bold)
	}
	if !s.occupied() && s.label == "" && shape.figure != 0 {
		shape.corners, shape.badge = "", 0
	}
	d.drawEdges(s, shape, sign)
}

// drawEdges draws what surrounds a sprite, the most urgent last.
func (d *drawing) drawEdges(s spot, shape shape, sign theme.Ink) {
	if s.has(Right) {
		d.write(s.x+d.square.width-1, s.y, rightSign, d.inks.Sign, bold)
	}
	d.drawCorners(s, shape.corners, sign)
	if s.has(Cursor) {
		d.drawCorners(s, "▛▜▙▟", d.inks.Cursor)
	}
	var tag []rune
	if shape.badge != 0 {
		tag = append(tag, shape.badge)
	}
	if s.occupied() {
		tag = append(tag, d.labelOf(s)...)
	}
	d.drawTag(s.x, s.y, tag, false)
}

// spriteBox is the cells of a square that its sprite takes.
func (l Layout) spriteBox() image.Rectangle {
	x, y := (l.square.width-l.sprites.width)/2, (l.square.height-l.sprites.height+1)/2
	return image.Rect(x, y, x+l.sprites.width, y+l.sprites.height)
}

// drawSprite draws a figure, lit from the left.
func (d *drawing) drawSprite(s spot, c engine.Color, f figure, lit, shaded theme.Ink, look style) {
	corner := d.spriteBox().Min
	for _, stroke := range d.sprites.sprites[c][f] {
		p := pen{lit, s.ground, look}
		if 2*stroke.x >= d.sprites.width {
			p.ink = shaded
		}
		if stroke.inverse {
			p.ink, p.ground = p.ground, p.ink
		}
		*d.at(s.x+corner.X+stroke.x, s.y+corner.Y+stroke.y) = cell{p, stroke.glyph}
	}
}

// drawCorners takes four glyphs in reading order. A space leaves its corner alone.
func (d *drawing) drawCorners(s spot, corners string, ink theme.Ink) {
	for i, glyph := range []rune(corners) {
		if glyph != ' ' {
			*d.at(s.x+i%2*(d.square.width-1), s.y+i/2*(d.square.height-1)) = cell{pen{ink, s.ground, 0}, glyph}
		}
	}
}
