package session

import (
	"github.com/backrank/backrank/engine"
)

// A Lister is a session that is a table with a cursor. One screen and one voice show them all.
type Lister interface {
	Session
	Listing() Listing
}

// A Listing is all that there is to show of a [Lister]. Its text is plain.
type Listing struct {
	Title  []string
	Corner string
	// Head may be left out. The first cell of a row names it.
	Head []string
	Rows [][]Cell
	// Cursor is the row that is pointed at. Column is nil unless a cell is, and counts from the second of the row.
	Cursor, Column *int

	// Detail is some paragraphs on what is pointed at or, if there are no rows, on what to do.
	Detail []Cell
	// Position, or else the ranks White and Black, may go with it.
	Position     engine.Position
	White, Black string
	// Trouble is what could not be read, or nil.
	Trouble error
}

// A Cell is some words, and the kind of news that they are.
type Cell struct {
	Text string
	Tone Tone
}

// Cells returns texts as they are.
func Cells(texts ...string) []Cell {
	cells := make([]Cell, len(texts))
	for i, text := range texts {
		cells[i].Text = text
	}
	return cells
}

// Point puts a listing's cursor on the row that a line names, by its number or its first letters.
func Point(l Listing, line string) Reply {
	if len(l.Rows) == 0 {
		return Refuse("that is not a word here; say help for the list")
	}
	row, err := Pick(line, Titles(l.Rows, func(row []Cell) string { return row[0].Text }))
	if err == nil {
		*l.Cursor = row
	}
	return Reply{Err: err}
}
