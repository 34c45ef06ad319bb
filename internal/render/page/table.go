package page

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
)

// A Table has its head repeated on each sheet. One that is too wide for the paper is cut into several.
type Table text.Table

func (Table) template() string { return "table" }

func (t Table) head(column int) string { return at(text.Table(t).Head(), column) }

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
	room, columns := upright, len(t.Columns)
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
	if len(t.Columns) > 0 {
		s.Head = append(s.Head, cell{t.head(column), class})
	}
	for i, row := range t.Rows {
		s.Rows[i] = append(s.Rows[i], cell{at(row, column), class})
	}
}

var word = words.Pattern(`\pL\pL`)

// measure says how wide a column must be, and whether it holds mostly figures, words or long text.
func (t Table) measure(column int) (width int, class string) {
	worded := 0
	for _, row := range t.Rows {
		text := at(row, column)
		if width = max(width, ansi.StringWidth(text)); word().MatchString(text) {
			worded++
		}
	}
	for _, piece := range strings.Fields(t.head(column)) {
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
