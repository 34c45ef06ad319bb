package board

import (
	"image"
	"slices"
)

// A nib is the characters that an arrow is written in.
type nib struct {
	level, upright rune
	// corners open to the right and down, left and down, right and up, left and up.
	corners [4]rune
}

// nibs tell the brushes apart where there is no colour. With colour, all use the first.
var nibs = [...]nib{
	Green:  {'━', '┃', [4]rune{'┏', '┓', '┗', '┛'}},
	Red:    {'═', '║', [4]rune{'╔', '╗', '╚', '╝'}},
	Yellow: {'╌', '╎', [4]rune{'╭', '╮', '╰', '╯'}},
	Blue:   {'─', '│', [4]rune{'┌', '┐', '└', '┘'}},
}

// broadNibs suit squares so large that a line would be lost among the pieces. The second is for the lower lane.
var broadNibs = [2]nib{{'▄', '█', [4]rune{'▄', '▄', '█', '█'}}, {level: '▀'}}

const broadFrom = 4

// heads is indexed by the way that an arrow goes down and across, each from -1 to 1.
var heads = [3][3]rune{{'◤', '▲', '◥'}, {'◀', 0, '▶'}, {'◣', '▼', '◢'}}

// A dash is one cell of an arrow, and the way that the arrow goes there.
type dash struct {
	at, way image.Point
	glyph   rune
}

// drawLines writes the arrows in the cells that pieces and marks have left, so they seem to pass behind.
// Heads come last, so that no line crosses one out.
func (d *drawing) drawLines(flights []flight) {
	tips := make([]dash, len(flights))
	for i, f := range flights {
		dashes := d.dashes(f)
		tip := d.tip(dashes, f)
		for _, dash := range dashes[:tip] {
			if !d.at(dash.at.X, dash.at.Y).taken {
				d.scribe(dash.at, dash.glyph, f.brush)
			}
		}
		tips[i] = dashes[tip]
		d.at(tips[i].at.X, tips[i].at.Y).taken = true
	}
	for i, tip := range tips {
		if !d.barb(tip, flights[i].brush) {
			d.scribe(tip.at, heads[tip.way.Y+1][tip.way.X+1], flights[i].brush)
		}
	}
}

// halves are the upper and the lower half of a cell, each of them about square.
var halves = [2]rune{'▀', '▄'}

// barb ends an arrow of blocks with a head of its own weight, and reports whether there was room for one.
func (d *drawing) barb(tip dash, b Brush) bool {
	half, isBlock := map[rune]int{'▀': 0, '▄': 1, '█': (1 + tip.way.Y) / 2}[tip.glyph]
	if !isBlock || d.square.height == 2 { // where it would be as large as a piece
		return false
	}
	way, across := tip.way, image.Pt(tip.way.Y, tip.way.X)
	backs := []image.Point{{way.X, 0}, {2 * way.X, 0}, {0, way.Y}, {0, 2 * way.Y}}
	if way.X == 0 || way.Y == 0 {
		backs = []image.Point{way.Add(across), way.Sub(across)}
		for _, out := range [...]int{-2, -1, 1, 2} {
			backs = append(backs, way.Mul(2).Add(across.Mul(out)))
		}
	}
	squares := image.Rectangle{d.cornerOf(image.Point{}), d.cornerOf(image.Pt(d.files, d.ranks))}
	var barbs []dash
	for _, back := range backs {
		y := 2*tip.at.Y + half - back.Y
		if at := image.Pt(tip.at.X-back.X, y>>1); at == tip.at || at.In(squares) && !d.at(at.X, at.Y).taken {
			barbs = append(barbs, dash{at: at, glyph: halves[y&1]})
		}
	}
	if len(barbs) < len(backs)-1 {
		return false
	}
	for _, dash := range append(barbs, tip) {
		d.scribe(dash.at, dash.glyph, b)
	}
	return true
}

func (d *drawing) scribe(at image.Point, glyph rune, b Brush) {
	c := d.at(at.X, at.Y)
	ink := d.inks.Brushes[b-Green]
	if half := slices.Index(halves[:], glyph); half >= 0 && c.ink == ink && (c.glyph == halves[1-half] || c.glyph == '█') {
		glyph = '█'
	}
	c.pen, c.glyph = pen{ink, c.floor, 0}, glyph
}

// tip chooses the dash for the head: the last that is free before the target's piece.
// Where pieces touch there is none, and it takes the first cell of the target's square.
func (d *drawing) tip(dashes []dash, f flight) int {
	target := image.Rect(0, 0, d.square.width, d.square.height).Add(d.cornerOf(f.to))
	enters := len(dashes) - 1
	for enters > 0 && dashes[enters-1].at.In(target) {
		enters--
	}
	free := func(i int) bool { return !d.at(dashes[i].at.X, dashes[i].at.Y).taken }
	reach := 1
	if way := dashes[enters].way; way.X != 0 && way.Y != 0 { // a diagonal clips the corner of a neighbour
		reach = d.square.width / 2
	}
	for back := 1; !free(enters) && back <= min(reach, enters); back++ {
		if free(enters - back) {
			return enters - back
		}
	}
	tip := enters
	for free(tip) && tip+1 < len(dashes) && free(tip+1) {
		tip++
	}
	return tip
}

// dashes follows an arrow from the middle of one square to the middle of another: straight along a rank,
// a file or a diagonal, and otherwise, as for a knight, round a corner.
func (d *drawing) dashes(f flight) []dash {
	x, y := d.middle()
	switch {
	case f.lane < 0 && d.sprites != nil:
		y = (d.square.height - 2) / 2
	case f.lane > 0 && d.staggered:
		y--
	case f.lane > 0:
		y = min(y+1, d.square.height-1)
		if d.sprites != nil {
			y = d.square.height - 1
		}
	}
	from, to := d.cornerOf(f.from).Add(image.Pt(x, y)), d.cornerOf(f.to).Add(image.Pt(x, y))
	squares := f.to.Sub(f.from)
	across, down := image.Pt(sign(squares.X), 0), image.Pt(0, sign(squares.Y))
	blocks := d.sprites != nil && d.theme.Coloured && d.theme.Terminal.UTF8
	if abs(squares.X) == abs(squares.Y) {
		if blocks {
			return stairs(from, to, across.Add(down))
		}
		return diagonal(from, to, across.Add(down))
	}

	n := nibs[Green]
	if !d.theme.Coloured {
		n = nibs[f.brush]
	} else if blocks && d.square.height >= broadFrom {
		n = broadNibs[max(f.lane, 0)]
	}
	first, second, bend := across, down, image.Pt(to.X, from.Y)
	if abs(squares.Y) > abs(squares.X) {
		first, second, bend = down, across, image.Pt(from.X, to.Y)
	}
	// A line that turns behind a piece would seem to point at it.
	if other := from.Add(to).Sub(bend); bend != to && d.at(bend.X, bend.Y).taken && !d.at(other.X, other.Y).taken {
		first, second, bend = second, first, other
	}
	dashes := n.straight(from, bend, first)
	if bend != to {
		opens := second.Sub(first)
		dashes[len(dashes)-1].glyph = n.corners[(1-opens.Y)+(1-opens.X)/2]
		dashes = append(dashes, n.straight(bend, to, second)...)
	}
	return dashes
}

// straight leaves out the cell that it starts from.
func (n nib) straight(from, to, way image.Point) (dashes []dash) {
	glyph := n.level
	if way.X == 0 {
		glyph = n.upright
	}
	for at := from; at != to; {
		at = at.Add(way)
		dashes = append(dashes, dash{at, way, glyph})
	}
	return dashes
}

// diagonal has one cell in each row.
func diagonal(from, to, way image.Point) (dashes []dash) {
	glyph := '╲'
	if way.X != way.Y {
		glyph = '╱'
	}
	rows := abs(to.Y - from.Y)
	for row := 1; row <= rows; row++ {
		dashes = append(dashes, dash{image.Pt(from.X+(to.X-from.X)*row/rows, from.Y+way.Y*row), way, glyph})
	}
	return dashes
}

// stairs is a diagonal of half blocks, which joins up where a cell's own diagonal is too steep to.
func stairs(from, to, way image.Point) (dashes []dash) {
	columns := abs(to.X - from.X)
	for column := 1; column <= columns; column++ {
		half := 2*from.Y + (1-way.Y)/2 + 2*(to.Y-from.Y)*column/columns
		dashes = append(dashes, dash{image.Pt(from.X+way.X*column, half/2), way, halves[half%2]})
	}
	return dashes
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return min(max(n, -1), 1) }
