package clockface

import (
	"strings"
	"time"
)

// LargeHeight is the number of rows that Large takes.
const LargeHeight = 3

// font has two pixels to a row. The first line is blank, which sets the digits off from the text above.
var font = [2 * LargeHeight]string{
	"... ... ... ... ... ... ... ... ... ... . .",
	"### ##. ### ### #.# ### ### ### ### ### . .",
	"#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# # .",
	"#.# .#. ### .## ### ### ### ..# ### ### . .",
	"#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# # .",
	"### ### ### ### ..# ### ### ..# ### ### . #",
}

const fontOrder = "0123456789:."

// cells draws an upper pixel in reverse video, because many fonts' upper blocks leave a seam.
var cells = map[[2]byte]string{
	{'.', '.'}: " ",
	{'.', '#'}: "▄",
	{'#', '.'}: "\x1b[7m▄\x1b[27m",
	{'#', '#'}: "\x1b[7m \x1b[27m",
}

// Large writes the same reading as Text in digits LargeHeight rows high: 17 cells wide for "15:00"
// and 23 for "1:30:00". They take the colour of the style around them, and need a UTF-8 terminal.
func Large(left time.Duration) string {
	text := Text(left)
	rows := make([]string, LargeHeight)
	for y := range rows {
		uppers, lowers := strings.Fields(font[2*y]), strings.Fields(font[2*y+1])
		characters := make([]string, len(text))
		for i, r := range text {
			place := strings.IndexRune(fontOrder, r)
			for x := range len(uppers[place]) {
				characters[i] += cells[[2]byte{uppers[place][x], lowers[place][x]}]
			}
		}
		rows[y] = strings.Join(characters, " ")
	}
	return strings.Join(rows, "\n")
}
