package window

import (
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/backrank/backrank/tui/internal/graphics"
)

// mostColours is enough for a square's few inks and the soft edges between them.
const mostColours = 64

// A pixel is four channels, as they lie in an [image.RGBA].
type pixel uint32

func (p pixel) distance(q pixel) (most int) {
	for shift := 0; shift < 32; shift += 8 {
		difference := int(uint8(p>>shift)) - int(uint8(q>>shift))
		most = max(most, difference, -difference)
	}
	return most
}

// paletted reduces a picture to so many colours. The commonest stay exact, so that a ground or an
// arrow is the same from one square to the next.
func paletted(picture *image.RGBA, most int) *image.Paletted {
	at := func(i int) pixel { return pixel(binary.LittleEndian.Uint32(picture.Pix[4*i:])) }
	area := len(picture.Pix) / 4
	eachRun := func(do func(p pixel, from, to int)) {
		for from, to := 0, 0; from < area; from = to {
			for to < area && at(to) == at(from) {
				to++
			}
			do(at(from), from, to)
		}
	}
	counts := map[pixel]int{}
	eachRun(func(p pixel, from, to int) { counts[p] += to - from })
	all := slices.SortedFunc(maps.Keys(counts), func(a, b pixel) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })

	var kept []pixel
	for apart := 12; kept == nil || len(kept) > most; apart += apart / 2 {
		kept = nil
		for _, p := range all {
			if counts[p] > area/12 || !slices.ContainsFunc(kept, func(q pixel) bool { return p.distance(q) < apart }) {
				kept = append(kept, p)
			}
		}
	}
	reduced := image.NewPaletted(picture.Rect, nil)
	for _, p := range kept {
		reduced.Palette = append(reduced.Palette, color.RGBA{uint8(p), uint8(p >> 8), uint8(p >> 16), uint8(p >> 24)})
	}
	nearest := make(map[pixel]uint8, len(all))
	for _, p := range all {
		nearest[p] = uint8(slices.Index(kept, slices.MinFunc(kept, func(a, b pixel) int { return p.distance(a) - p.distance(b) })))
	}
	eachRun(func(p pixel, from, to int) {
		for index := nearest[p]; from < to; from++ {
			reduced.Pix[from] = index
		}
	})
	return reduced
}

// A view is some cells of a patch, on a ground.
type view struct {
	graphics.Patch
	ground color.RGBA
	cells  image.Rectangle
}

// encodings keeps pictures as they are sent, for one size of cell.
type encodings map[view][]byte

func (e encodings) of(v view, encode func() []byte) []byte {
	data, known := e[v]
	if !known {
		if len(e) >= 512 {
			clear(e)
		}
		data = encode()
		e[v] = data
	}
	return data
}
