package text

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/words"
)

// String is the table for the shell.
func (t Table) String() string {
	return words.Join("\n\n", t.Title, strings.Join(t.Lines(0), "\n"), t.Note) + "\n"
}

// Lines sets the table in columns, its head first. Names give way if it is wider than a width that is not 0.
func (t Table) Lines(width int) (lines []string) {
	const gap, shortestName = "  ", 14
	rows, widths, total := t.cells(), make([]int, len(t.Columns)), -len(gap)
	for i := range widths {
		for _, row := range rows {
			row[i] = words.Clean(row[i])
			widths[i] = max(widths[i], ansi.StringWidth(row[i]))
		}
		total += widths[i] + len(gap)
	}
	for shrunk := true; width > 0 && total > width && shrunk; {
		shrunk = false
		for i, c := range t.Columns {
			if c.Kind.IsPerson() && widths[i] > shortestName && total > width {
				widths[i], total, shrunk = widths[i]-1, total-1, true
			}
		}
	}
	for _, row := range rows {
		for i, cell := range row {
			row[i] = t.Columns[i].Kind.set(ansi.Truncate(cell, widths[i], "…"), widths[i])
		}
		lines = append(lines, strings.TrimRight(strings.Join(row, gap), " "))
	}
	return lines
}

func (k Kind) set(cell string, width int) string {
	spare, before := width-ansi.StringWidth(cell), 0
	switch k {
	case Figure:
		before = spare
	case Result:
		before = spare / 2
	}
	return strings.Repeat(" ", before) + cell + strings.Repeat(" ", spare-before)
}
