package art

import (
	"image/color"
	"math"
)

// An Arrow runs between two squares, which are given by their top left corners.
type Arrow struct {
	From, To Point
	// Lane moves an arrow up (-1) or down (1) and makes it slimmer, so that two can share a rank.
	Lane int
	// Rim, unless it is zero, parts the arrow from what is under it.
	Ink, Rim color.NRGBA
}

// Drawing begins the arrow clear of the middle of its piece, and ends it short of the middle of its target.
func (a Arrow) Drawing() Drawing {
	way := a.To.Plus(-1, a.From)
	length := math.Hypot(way.X, way.Y)
	if length == 0 {
		return nil
	}
	shaft, barb, head, lead, short := 8.0, 22.0, 36.0, 24.0, 4.0
	if a.Lane != 0 {
		shaft, barb, head, short = 6, 17, 28, 14
	}
	along, across := Point{way.X / length, way.Y / length}, Point{-way.Y / length, way.X / length}
	start := a.From.Plus(1, Middle).Plus(float64(a.Lane), Point{0, 21})
	tail, tip := start.Plus(lead, along), start.Plus(length-short, along)
	neck := tip.Plus(-head, along)
	body := polygon(tail.Plus(shaft, across), neck.Plus(shaft, across), neck.Plus(barb, across), tip,
		neck.Plus(-barb, across), neck.Plus(-shaft, across), tail.Plus(-shaft, across))
	behind := tail.Plus(-shaft*4/3, along)
	body[len(body)-1] = step{'C', []Point{behind.Plus(-shaft, across), behind.Plus(shaft, across), tail.Plus(shaft, across)}}
	return Drawing{{outline: append(body, step{verb: 'Z'}), fill: a.Ink, stroke: a.Rim, width: 2.5}}
}
