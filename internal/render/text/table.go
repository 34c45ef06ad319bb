package text

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/words"
)

// A Table is rows of plain text, each as long as the head.
type Table struct {
	Head []string
	Rows [][]string
}

func (t Table) lines() [][]string { return slices.Concat([][]string{t.Head}, t.Rows) }

// String lines the columns up for a terminal.
func (t Table) String() string {
	widths := make([]int, len(t.Head))
	for _, row := range t.lines() {
		for column, cell := range row {
			widths[column] = max(widths[column], ansi.StringWidth(words.Clean(cell)))
		}
	}
	var out strings.Builder
	for _, row := range t.lines() {
		var line string
		for column, cell := range row {
			cell = words.Clean(cell)
			line += cell + strings.Repeat(" ", widths[column]-ansi.StringWidth(cell)+2)
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}

// CSV is the table for a spreadsheet.
func (t Table) CSV() string { return string(CSV(t.lines())) }
