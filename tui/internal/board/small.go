package board

import (
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
)

const maxLabel = 3

// drawSmall draws a square whose piece is one glyph or letter, with its marks on either side.
func (d *drawing) drawSmall(s spot) {
	x, y := d.middle()
	x, y = s.x+x, s.y+y
	sign := func(x int, glyph rune) {
		if glyph != 0 && x >= s.x {
			d.write(x, y, glyph, d.inks.Sign, 0)
		}
	}
	shape := shapeOf(s.square)
	switch {
	case s.piece != engine.NoPiece || s.ghost != engine.NoPiece:
		if s.has(Right) {
			sign(x+1, rightSign)
		}
		sign(x-1, shape.left)
		sign(x+1, shape.right)
		d.drawGlyph(s, x, y)
	case shape.alone != 0:
		sign(x, shape.alone)
	case s.dark && !d.theme.Coloured:
		d.write(x, y, '·', d.inks.Sign, faint)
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
	piece, look := s.piece, style(0)
	if piece == engine.NoPiece {
		piece, look = s.ghost, faint
	}
	text := d.theme.Piece(piece)
	if d.theme.Coloured {
		text = d.theme.SolidPiece(piece)
	}
	glyph, _ := utf8.DecodeRuneInString(text)
	if glyph < utf8.RuneSelf && look == 0 {
		look = bold
	}
	if s.has(LastMove) {
		look |= underlined
	}
	d.write(x, y, glyph, d.inks.Pieces[piece.Color()], look)
}

// drawLabel writes the label in the middle of an empty square, and as a tag under or beside a piece.
func (d *drawing) drawLabel(s spot, x, y int) {
	var label []rune
	for _, r := range s.label {
		if len(label) < min(maxLabel, d.square.width) && ansi.StringWidth(string(r)) == 1 {
			label = append(label, r)
		}
	}
	x -= (len(label) - 1) / 2
	switch {
	case len(label) == 0, s.piece == engine.NoPiece && s.ghost == engine.NoPiece:
	case d.square.height == 1:
		x, label = s.x+d.square.width-1, label[len(label)-1:]
	case d.staggered && s.row == 0:
		y--
	default:
		y++
	}
	for i, glyph := range label {
		*d.at(x+i, y) = cell{pen{d.inks.OnTag, d.inks.Tag, bold}, glyph}
	}
}
