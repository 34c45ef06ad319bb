package board

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/art"
	"github.com/backrank/backrank/tui/internal/theme"
)

// A tile is all that a picture shows on one square, except its ground.
type tile struct {
	size
	square
	// flights are the arrows that cross it, counted in squares from this one. Beyond these, the earliest give way.
	flights [8]flight
	// inks is zero for a piece alone, which is then the same tile in every theme.
	inks tileInks
}

type tileInks struct {
	brushes                  [4]theme.Ink
	sign, cursor, tag, onTag theme.Ink
}

// Cells implements graphics.Tile.
func (t tile) Cells() image.Point { return image.Pt(t.width, t.height) }

// Paint implements graphics.Tile. A square of cells is seldom quite square, so the drawing goes in its middle.
func (t tile) Paint(cell image.Point) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, t.width*cell.X, t.height*cell.Y))
	width, height := float64(picture.Rect.Dx()), float64(picture.Rect.Dy())
	side := min(width, height)
	scale, corner := side/art.Side, art.Point{X: (width - side) / 2, Y: (height - side) / 2}

	t.under().Placed(scale, corner).Paint(picture)
	if t.piece != engine.NoPiece {
		art.Piece(t.piece).Placed(scale, corner).Paint(picture)
	} else if t.ghost != engine.NoPiece {
		ghost := image.NewRGBA(picture.Rect)
		art.Piece(t.ghost).Placed(scale, corner).Paint(ghost)
		opacity := art.GhostOpacity * 0xff
		draw.DrawMask(picture, picture.Rect, ghost, image.Point{}, image.NewUniform(color.Alpha{uint8(opacity)}), image.Point{}, draw.Over)
	}
	at := func(square image.Point) art.Point {
		return art.Point{X: float64(square.X) * width / scale, Y: float64(square.Y) * height / scale}
	}
	for _, f := range t.flights {
		if f.brush != 0 {
			art.Arrow{From: at(f.from), To: at(f.to), Lane: f.lane, Ink: t.ink(f.brush, 88)}.Drawing().Placed(scale, corner).Paint(picture)
		}
	}
	t.over().Placed(scale, corner).Paint(picture)
	return picture
}

func (t tile) ink(b Brush, percent int) color.NRGBA { return t.inks.brushes[b-Green].Paint(percent) }

// under is the marks that a piece stands on.
func (t tile) under() (d art.Drawing) {
	if t.has(Check) {
		d = art.Glow(t.inks.brushes[Red-Green].Toward(theme.RGB(0xff2010), 60).Paint(100))
	}
	if t.ring != 0 {
		d = append(d, art.Ring(t.ink(t.ring, 85))...)
	}
	switch target := t.inks.brushes[0].Toward(t.inks.sign, 30).Paint(62); {
	case t.has(Target) && t.piece != engine.NoPiece:
		d = append(d, art.Corners(target)...)
	case t.has(Target):
		d = append(d, art.Dot(target)...)
	}
	return d
}

// over is the badges, the label and the cursor.
func (t tile) over() (d art.Drawing) {
	// A badge keeps to the side that is far from an arrow's head.
	fromRight := slices.ContainsFunc(t.flights[:], func(f flight) bool { return f.to == image.Point{} && f.from.X > 0 })
	corner := art.Point{X: 60, Y: 60}
	if fromRight {
		corner.X = 2
	}
	if t.has(Right) {
		d = art.Swap.Badge(t.inks.sign.Toward(t.inks.cursor, 25).Paint(100)).Placed(0.26, art.Point{X: 72, Y: 43})
	}
	if t.piece != engine.NoPiece && t.ghost != engine.NoPiece && !t.has(Fault) { // a piece that is in the way must be seen
		d = append(d, art.Visitor(t.ghost, fromRight)...)
	}
	if badge := t.badge(); t.occupied() || t.label != "" || t.flights[0].brush != 0 {
		d = append(d, badge.Placed(0.38, corner)...)
	} else {
		d = append(d, badge.Placed(0.5, art.Point{X: 25, Y: 25})...)
	}
	if t.label != "" {
		tag, width := art.Tag(t.label, t.inks.onTag.Paint(100), t.inks.tag.Paint(100))
		scale, at := 1.0, art.Point{}
		if !t.occupied() && t.badge() == nil {
			scale = min(1.5, (art.Side-6)/width)
			at = art.Middle.Plus(-scale/2, art.Point{X: width, Y: art.TagHeight})
		}
		d = append(d, tag.Placed(scale, at)...)
	}
	if t.has(Cursor) {
		d = append(d, art.Brackets(t.inks.cursor.Paint(100))...)
	}
	return d
}

func (t tile) badge() art.Drawing {
	switch {
	case t.has(Fault):
		return art.Cross.Badge(t.ink(Red, 100))
	case t.has(Good):
		return art.Tick.Badge(t.ink(Green, 100))
	case t.has(Barred):
		return art.NoEntry.Badge(t.inks.sign.Paint(75))
	}
	return nil
}
