package art

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// Side is the width and height of a square.
const Side = 100

// A Point is a place, or the way from one place to another.
type Point struct{ X, Y float64 }

// Middle is the centre of a square.
var Middle = Point{Side / 2, Side / 2}

// Plus adds a multiple of another point.
func (p Point) Plus(times float64, q Point) Point { return Point{p.X + times*q.X, p.Y + times*q.Y} }

// A step is one of SVG's absolute commands M, L, Q, C and Z.
type step struct {
	verb   byte
	points []Point
}

// An outline is any number of lines, open or closed.
type outline []step

var pointsOf = map[byte]int{'M': 1, 'L': 1, 'Q': 2, 'C': 3, 'Z': 0}

// trace reads SVG's notation, with a space after each verb and a comma within each point.
// A verb repeats while points follow it. All its texts are in this package, so a mistake panics.
func trace(text string) outline {
	var o outline
	for _, word := range strings.Fields(text) {
		if _, isVerb := pointsOf[word[0]]; isVerb {
			o = append(o, step{verb: word[0]})
			continue
		}
		var p Point
		if _, err := fmt.Sscanf(word, "%f,%f", &p.X, &p.Y); err != nil {
			panic(fmt.Errorf("point %q: %w", word, err))
		}
		if last := o[len(o)-1]; len(last.points) == pointsOf[last.verb] {
			o = append(o, step{verb: last.verb})
		}
		o[len(o)-1].points = append(o[len(o)-1].points, p)
	}
	return o
}

// turned closes the right half of a shape with its mirror image, as a lathe would.
// The half runs from top to bottom, and its x is measured from the middle of the square.
func turned(half string) outline {
	right := trace(half)
	whole := slices.Clone(right)
	for i := len(right) - 1; i > 0; i-- {
		from, controls := right[i-1].points, right[i].points
		back := step{right[i].verb, append([]Point{from[len(from)-1]}, controls[:len(controls)-1]...)}
		slices.Reverse(back.points)
		whole = append(whole, outline{back}.mapped(func(p Point) Point { return Point{-p.X, p.Y} })...)
	}
	return append(whole, step{verb: 'Z'}).mapped(func(p Point) Point { return Point{p.X + Middle.X, p.Y} })
}

func polygon(corners ...Point) outline {
	o := outline{{'M', corners[:1]}}
	for _, corner := range corners[1:] {
		o = append(o, step{'L', []Point{corner}})
	}
	return append(o, step{verb: 'Z'})
}

var unitCircle = trace("M 0,-1 C .5523,-1 1,-.5523 1,0 1,.5523 .5523,1 0,1 -.5523,1 -1,.5523 -1,0 -1,-.5523 -.5523,-1 0,-1 Z")

func circle(x, y, radius float64) outline { return unitCircle.placed(radius, Point{x, y}) }

// placed scales an outline about the origin, and then moves it.
func (o outline) placed(scale float64, by Point) outline {
	return o.mapped(func(p Point) Point { return by.Plus(scale, p) })
}

// mirrored swaps left and right within the square.
func (o outline) mirrored() outline {
	return o.mapped(func(p Point) Point { return Point{Side - p.X, p.Y} })
}

func (o outline) mapped(move func(Point) Point) outline {
	moved := make(outline, len(o))
	for i, s := range o {
		moved[i] = step{s.verb, make([]Point, len(s.points))}
		for j, p := range s.points {
			moved[i].points[j] = move(p)
		}
	}
	return moved
}

func (o outline) String() string {
	var out strings.Builder
	for _, s := range o {
		out.WriteByte(s.verb)
		for i, p := range s.points {
			if i > 0 {
				out.WriteByte(' ')
			}
			fmt.Fprintf(&out, "%g,%g", rounded(p.X), rounded(p.Y))
		}
	}
	return out.String()
}

func rounded(length float64) float64 { return math.Round(length*100) / 100 }
