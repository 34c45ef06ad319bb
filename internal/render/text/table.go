package text

import "strings"

// A Kind is what a column holds, which decides how it is set and spoken.
type Kind uint8

// The kinds. A Name says whose row it is, and a Party is one of the people in a row. Those two give way in a narrow table.
const (
	Words Kind = iota
	Figure
	Result
	Name
	Party
)

// IsPerson reports whether the column holds names.
func (k Kind) IsPerson() bool { return k == Name || k == Party }

// A Column is one of a table's. Said, if it is set, is spoken in place of the head.
type Column struct {
	Head, Said string
	Kind       Kind
}

// Headed returns columns of words.
func Headed(heads ...string) (columns []Column) {
	for _, head := range heads {
		columns = append(columns, Column{Head: head})
	}
	return columns
}

// A Table is rows of plain text, for the terminal, a screen reader, a spreadsheet or paper.
type Table struct {
	// Note goes under the table.
	Title, Note string
	Columns     []Column
	// A row that is shorter than the columns ends in empty cells.
	Rows [][]string
	// Keys counts the first columns, such as a rank and a name, which are repeated where paper cuts the table.
	Keys int
}

// Head returns the columns' heads.
func (t Table) Head() (heads []string) {
	for _, c := range t.Columns {
		heads = append(heads, c.Head)
	}
	return heads
}

// Only returns a copy with some of the columns.
func (t Table) Only(keep func(index int, c Column) bool) Table {
	only, rows := Table{Title: t.Title, Note: t.Note, Rows: make([][]string, len(t.Rows))}, t.cells()[1:]
	for i, c := range t.Columns {
		if keep(i, c) {
			only.Columns = append(only.Columns, c)
			for n, row := range rows {
				only.Rows[n] = append(only.Rows[n], row[i])
			}
		}
	}
	return only
}

// cells returns the head and then the rows, all of one length.
func (t Table) cells() [][]string {
	all := [][]string{t.Head()}
	for _, row := range t.Rows {
		full := make([]string, len(t.Columns))
		copy(full, row)
		all = append(all, full)
	}
	return all
}

// Spoken is the table for a screen reader: a line a row, in which each cell has its column's name.
func (t Table) Spoken() (lines []string) {
	for _, row := range t.cells()[1:] {
		var parts []string
		for i, cell := range row {
			switch c := t.Columns[i]; {
			case cell == "":
			case c.Kind == Name || c.Kind == Party && row[0] == "":
				parts = append(parts, cell)
			case c.Said != "":
				parts = append(parts, c.Said+" "+strings.Trim(cell, "()"))
			default:
				parts = append(parts, c.Head+" "+cell)
			}
		}
		lines = append(lines, strings.Join(parts, ", ")+".")
	}
	return lines
}
