package page

import (
	"regexp"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A Table has its head repeated on each sheet. One that is too wide for the paper is cut into several.
type Table struct {
	// Note goes under the table.
	Title, Note string
	Head        []string
	// A row that is shorter than the head ends in empty cells.
	Rows [][]string
	// Keys counts the first columns, such as a rank and a name, which each cut repeats. It is at least 1.
	Keys int
}

func (Table) template() string { return "table" }

// Only returns the table with just those of its columns that have these heads.
func (t Table) Only(heads ...string) Table {
	narrow := func(row []string) (kept []string) {
		for column, head := range t.Head {
			if slices.Contains(heads, head) {
				kept = append(kept, at(row, column))
			}
		}
		return kept
	}
	only := Table{Title: t.Title, Note: t.Note, Head: narrow(t.Head)}
	for _, row := range t.Rows {
		only.Rows = append(only.Rows, narrow(row))
	}
	return only
}

// Widths are in digits of the table's type, on the narrower of the two papers.
const (
	upright, sideways = 100, 138
	// A column with a longer cell than this wraps.
	longCell = 26
	padding  = 2
)

// A slice is as many of a table's columns as fit across a sheet.
type slice struct {
	Head []cell
	Rows [][]cell
}

// A cell's Class is that of its column in print.css.
type cell struct{ Text, Class string }

func (t Table) cut(landscape bool) []slice {
	room, columns := upright, len(t.Head)
	if landscape {
		room = sideways
	}
	for _, row := range t.Rows {
		columns = max(columns, len(row))
	}
	keys := min(max(t.Keys, 1), columns)
	var slices []slice
	for next := keys; len(slices) == 0 || next < columns; {
		s, used := slice{Rows: make([][]cell, len(t.Rows))}, 0
		for column := range keys {
			width, class := t.measure(column)
			used += width
			s.add(t, column, class)
		}
		for first := next; next < columns; next++ {
			width, class := t.measure(next)
			if used += width; used > room && next > first {
				break
			}
			s.add(t, next, class)
		}
		slices = append(slices, s)
	}
	return slices
}

func (s *slice) add(t Table, column int, class string) {
	if len(t.Head) > 0 {
		s.Head = append(s.Head, cell{at(t.Head, column), class})
	}
	for i, row := range t.Rows {
		s.Rows[i] = append(s.Rows[i], cell{at(row, column), class})
	}
}

var word = regexp.MustCompile(`\pL\pL`)

// measure says how wide a column must be, and whether it holds mostly figures, words or long text.
func (t Table) measure(column int) (width int, class string) {
	worded := 0
	for _, row := range t.Rows {
		text := at(row, column)
		if width = max(width, ansi.StringWidth(text)); word.MatchString(text) {
			worded++
		}
	}
	for _, piece := range strings.Fields(at(t.Head, column)) {
		width = max(width, ansi.StringWidth(piece))
	}
	if width > longCell {
		return longCell + padding, "long"
	} else if 2*worded > len(t.Rows) {
		return width + padding, "words"
	}
	return width + padding, "figures"
}

func at(row []string, column int) string {
	if column < len(row) {
		return row[column]
	}
	return ""
}
