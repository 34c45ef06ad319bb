package text

import (
	"encoding/csv"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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

// CSV writes the table for a spreadsheet.
func (t Table) CSV(w io.Writer) error {
	lines := t.lines()
	for i, row := range lines {
		lines[i] = make([]string, len(row))
		for column, cell := range row {
			lines[i][column] = inert(cell)
		}
	}
	return csv.NewWriter(w).WriteAll(lines)
}

// inert keeps a spreadsheet from reading a cell as a formula. An apostrophe goes before text that
// does not begin with a letter or a digit. Some spreadsheets split rows at semicolons whatever
// the quoting, so what follows one is guarded too.
func inert(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		first, _ := utf8.DecodeRuneInString(strings.TrimLeft(part, " "))
		if part != "" && !unicode.IsLetter(first) && !unicode.IsDigit(first) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
