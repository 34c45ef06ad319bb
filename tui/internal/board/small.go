package board

import (
	"unicode/utf8"

	"github.com/backrank/backrank/engine"
)

// drawSmall draws a square whose piece is one glyph or letter, with its marks on either side.
func (d *drawing) drawSmall(s spot) {
	x, y := d.middle()
	x, y = s.x+x, s.y+y
	sign := func(x int, glyph rune) {
		if glyph != 0 && x >= s.x {
			d.write(x, y, glyph, d.inks.Sign, 0)
		}
	}
	shape := d.shapeOf(s.square)
	switch {
	case s.occupied():
		switch {
		case s.piece == engine.NoPiece && !d.theme.Coloured: // faintness alone is too easily missed
			sign(x-1, '‹')
			sign(x+1, '›')
		case s.piece != engine.NoPiece && s.has(Right):
			sign(x+1, rightSign)
		}
		sign(x-1, shape.left)
		sign(x+1, shape.right)
		d.drawGlyph(s, x, y)
	case shape.alone != 0:
		d.write(x, y, shape.alone, s.ground.Toward(d.inks.Sign, 70), 0)
	}
	if s.label == "" && s.piece != engine.NoPiece && s.ghost != engine.NoPiece {
		d.drawTag(s.x+d.square.width-1, y, []rune{rune(s.ghost.Kind().Letter())}, false)
	}
	d.drawLabel(s, x, y)
	if s.has(Cursor) {
		if s.x < x {
			d.write(s.x, y, '[', d.inks.Cursor, bold)
		}
		d.write(s.x+d.square.width-1, y, ']', d.inks.Cursor, bold)
	}
}

func (d *drawing) drawGlyph(s spot, x, y int) {
	piece, ink, look := s.piece, d.inks.Pieces[s.piece.Color()], style(0)
	if piece == engine.NoPiece {
		piece = s.ghost
		ink, look = d.ghostPen(s)
	}
	text := d.theme.Piece(piece)
	if d.theme.Coloured && s.piece == engine.NoPiece {
		text = d.theme.HollowPiece(piece)
	} else if d.theme.Coloured {
		text = d.theme.SolidPiece(piece)
	}
	glyph, _ := utf8.DecodeRuneInString(text)
	if glyph < utf8.RuneSelf && s.piece != engine.NoPiece {
		look = bold
	}
	if s.has(LastMove) && !d.theme.Coloured {
		look |= underlined
	}
	d.write(x, y, glyph, ink, look)
}

// drawLabel writes the label in the middle of an empty square, and as a tag above, under or beside a piece.
func (d *drawing) drawLabel(s spot, x, y int) {
	switch label := d.labelOf(s); {
	case len(label) == 0:
	case !s.occupied():
		d.drawTag(x, y, label, true)
	case d.square.height == 1:
		d.drawTag(s.x+d.square.width-1, y, label[len(label)-1:], false)
	case d.staggered && s.place.Y == 0:
		d.drawTag(x, y-1, label, true)
	default:
		d.drawTag(x, y+1, label, true)
	}
}
