package board

import (
	"image"
	"math"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/graphics"
	"github.com/backrank/backrank/tui/internal/theme"
)

// drawPictured fills a square with the tokens of its patch.
func (d *drawing) drawPictured(s spot, flights []flight, gliders []glider) {
	var patch graphics.Patch
	if t := d.tileOf(s, flights); t != (tile{size: d.square}) {
		patch.Tile = t
	}
	switch soon := (spot{square: square{piece: s.piece}}); { // so that no ordinary move has to wait for a picture
	case s.has(Right) && s.piece != engine.NoPiece:
		patch.Soon = d.tileOf(soon, nil)
	case s.piece.Kind() == engine.King:
		soon.marks = Check
		patch.Soon = d.tileOf(soon, nil)
	}
	cell := d.theme.Terminal.CellSize()
	pixels := image.Pt(d.square.width*cell.X, d.square.height*cell.Y)
	for i, g := range gliders {
		if at := g.at(pixels).Sub(image.Pt(s.place.X*pixels.X, s.place.Y*pixels.Y)); abs(at.X) < pixels.X && abs(at.Y) < pixels.Y {
			patch.Riders[i] = graphics.Rider{Tile: tile{size: d.square, square: square{piece: g.piece}}, At: at}
		}
	}
	marker := pen{ink: theme.RGB(d.theme.Terminal.Album.Number(patch)), ground: s.ground}
	for y := range d.square.height {
		for x := range d.square.width {
			c := d.at(s.x+x, s.y+y)
			c.pen, c.glyph = marker, graphics.Token(x, y)
		}
	}
}

// tileOf leaves out what only the ground shows, so that squares which look alike are one tile.
func (d *drawing) tileOf(s spot, flights []flight) tile {
	t := tile{size: d.square, square: s.square}
	t.marks &^= Selected | LastMove | Hint
	if t.piece == engine.NoPiece {
		t.marks &^= Right | Check
	}
	count := 0
	for _, f := range flights {
		if f.from, f.to = f.from.Sub(s.place), f.to.Sub(s.place); f.crossesOrigin() {
			if count == len(t.flights) {
				count = copy(t.flights[:], t.flights[1:])
			}
			t.flights[count] = f
			count++
		}
	}
	if t != (tile{size: d.square, square: square{piece: t.piece}}) {
		t.inks = tileInks{d.inks.Brushes, d.inks.Sign, d.inks.Cursor, d.inks.Tag, d.inks.OnTag}
	}
	return t
}

// crossesOrigin reports whether the arrow, with its width, may touch the square at 0,0.
func (f flight) crossesOrigin() bool {
	if !(image.Point{}).In(f.span()) {
		return false
	}
	// Across the line, a square reaches this far from its middle, and an arrow's head a quarter of a square.
	way := f.to.Sub(f.from)
	distance, reach := abs(way.X*f.from.Y-way.Y*f.from.X), float64(abs(way.X)+abs(way.Y))/2
	return float64(distance) < reach+math.Hypot(float64(way.X), float64(way.Y))/4
}
