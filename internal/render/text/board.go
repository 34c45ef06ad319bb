package text

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
)

// cellWidth leaves room for a mark on each side of a piece's letter.
const cellWidth = 3

// Board draws a position from White's side, with upper case for White's pieces.
func Board(p engine.Position) string { return MarkedBoard(p, nil) }

// FlippedBoard is Board from Black's side.
func FlippedBoard(p engine.Position) string {
	var text strings.Builder
	last := p.Variant().Files() - 1
	for rank := range engine.Ranks {
		text.WriteString(row(fmt.Sprint(rank+1), last+1, func(file int) string { return " " + string(p.At(engine.SquareAt(last-file, rank)).Letter()) }))
	}
	return text.String() + row("", last+1, func(file int) string { return " " + string(rune('a'+last-file)) })
}

// MarkedBoard is Board with marks: each is two characters that stand on either side of a square.
func MarkedBoard(p engine.Position, marks map[engine.Square]string) string {
	var text strings.Builder
	files := p.Variant().Files()
	for rank := engine.Ranks - 1; rank >= 0; rank-- {
		text.WriteString(row(fmt.Sprint(rank+1), files, func(file int) string {
			square := engine.SquareAt(file, rank)
			mark := marks[square] + "  "
			return mark[:1] + string(p.At(square).Letter()) + mark[1:2]
		}))
	}
	return text.String() + fileRow(files)
}

// Ranks draws two home ranks, which may have '.' for empty squares, with nothing between them.
func Ranks(white, black string) string {
	rank := func(label, letters string) string {
		return row(label, len(letters), func(file int) string { return " " + letters[file:file+1] })
	}
	return rank("8", strings.ToLower(black)) + rank("1", white) + fileRow(len(white))
}

func fileRow(files int) string {
	return row("", files, func(file int) string { return " " + string(rune('a'+file)) })
}

func row(label string, files int, cell func(file int) string) string {
	line := fmt.Sprintf("%-5s", label)
	for file := range files {
		line += fmt.Sprintf("%-*s", cellWidth, cell(file))
	}
	return strings.TrimRight(line, " ") + "\n"
}
