package clockface

import (
	"strings"
	"time"
)

// Huge writes two readings in the largest digits that let each fit an area. They are the digits of
// Large, stretched between their strokes, and made of whole cells so that any terminal can show them.
func Huge(readings [2]time.Duration, width, height int) [2][]string {
	return huge([2]string{Text(readings[0]), Text(readings[1])}, width, height)
}

// HugeSeconds is Huge for one reading without tenths.
func HugeSeconds(left time.Duration, width, height int) []string {
	return huge([2]string{Seconds(left), Seconds(left)}, width, height)[0]
}

func huge(readings [2]string, width, height int) (faces [2][]string) {
	size := hugeSize{digit: min(height+height/4, width)}
	for size.digit > 3 && max(size.width(readings[0]), size.width(readings[1])) > width {
		size.digit--
	}
	// A digit that was any taller for its width would be hard to read.
	size.half = max((min(height, 7*size.digit/4)-3*size.bar())/2, 1)
	for i, reading := range readings {
		faces[i] = make([]string, 3*size.bar()+2*size.half)
		for at, r := range reading {
			for y, row := range size.draw(r) {
				faces[i][y] += strings.Repeat(" ", min(at, 1)*size.gap()) + row
			}
		}
	}
	return faces
}

// A hugeSize is a digit's width in cells, and the rows between two of its bars.
type hugeSize struct{ digit, half int }

// stroke is the width of an upright, and bar the height of a crosspiece, in cells twice as tall as wide.
func (s hugeSize) stroke() int { return max((s.digit+2)/4, 1) }
func (s hugeSize) bar() int    { return (s.stroke() + 1) / 2 }
func (s hugeSize) gap() int    { return (s.stroke() + 1) / 2 }

func (s hugeSize) width(text string) int {
	signs := strings.Count(text, ":") + strings.Count(text, ".")
	return (len(text)-signs)*s.digit + signs*s.stroke() + (len(text)-1)*s.gap()
}

func (s hugeSize) draw(r rune) (rows []string) {
	inner := s.digit - 2*s.stroke()
	widths, heights := []int{s.stroke(), inner, s.stroke()}, []int{s.bar(), s.half, s.bar(), s.half, s.bar()}
	switch r {
	case '1':
		side := (s.digit - s.stroke()) / 2
		widths = []int{side, s.stroke(), s.digit - s.stroke() - side}
	case ':':
		above := min((s.bar()+s.half+1)/2, s.half)
		heights = []int{above, s.bar(), s.bar() + 2*(s.half-above), s.bar(), above}
	}
	for y, height := range heights {
		var row string
		for x, pixel := range strings.Fields(font[y+1])[strings.IndexRune(fontOrder, r)] {
			if cells := strings.Repeat(" ", widths[x]); pixel == '#' {
				row += "\x1b[7m" + cells + "\x1b[27m"
			} else {
				row += cells
			}
		}
		for range height {
			rows = append(rows, row)
		}
	}
	return rows
}
