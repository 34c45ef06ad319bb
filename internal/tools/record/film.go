package main

import (
	"fmt"
	"slices"
	"strings"

	vt "charm.land/cvt"
)

const margin = 16

// A film is a sequence of screens. A row that several of them share is kept once.
type film struct {
	rows    []string
	frames  []string
	seconds []float64
}

func (f *film) add(terminal *vt.Emulator, seconds float64) {
	var frame strings.Builder
	for y := range terminal.Height() {
		row := drawRow(terminal, y)
		if !slices.Contains(f.rows, row) {
			f.rows = append(f.rows, row)
		}
		fmt.Fprintf(&frame, `<use href="#r%d" y="%d"/>`, slices.Index(f.rows, row), y*cellHeight)
	}
	f.frames, f.seconds = append(f.frames, frame.String()), append(f.seconds, seconds)
}

// svg loops the frames. A viewer that does not animate, or is asked for less motion, shows the first.
func (f *film) svg() string {
	var out strings.Builder
	width, height := columns*cellWidth+2*margin, rows*cellHeight+2*margin
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%[1]d" height="%[2]d" font-size="16" `+
		`font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace">`+"\n<title>Backrank in a terminal</title>\n", width, height)
	out.WriteString("<style>path{shape-rendering:crispEdges}@media(prefers-reduced-motion:no-preference){\n")
	var total, start float64
	for _, seconds := range f.seconds {
		total += seconds
	}
	for i, seconds := range f.seconds {
		fmt.Fprintf(&out, "#f%d{animation:f%[1]d %.1fs step-end infinite}@keyframes f%[1]d{0%%{opacity:0}%.2[3]f%%{opacity:1}%.2[4]f%%,to{opacity:0}}\n",
			i, total, 100*start/total, 100*(start+seconds)/total)
		start += seconds
	}
	out.WriteString("}</style>\n<defs>\n")
	for i, row := range f.rows {
		fmt.Fprintf(&out, "<g id=\"r%d\">%s</g>\n", i, row)
	}
	fmt.Fprintf(&out, "</defs>\n<rect width=\"%d\" height=\"%d\" rx=\"12\" fill=\"%s\"/>\n", width, height, background)
	for i, frame := range f.frames {
		fmt.Fprintf(&out, "<g id=\"f%d\" opacity=\"%d\" transform=\"translate(%d %[3]d)\">%s</g>\n", i, 1-min(i, 1), margin, frame)
	}
	return out.String() + "</svg>\n"
}
