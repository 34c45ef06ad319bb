package report

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/club/trf"
	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

// Table returns one of Tables, or says why the event has none such.
func (r Report) Table(name string) (page.Table, error) {
	if Tables[name] == nil {
		return page.Table{}, fmt.Errorf("there is no table %.20q; say %s", name, words.Or(TableNames))
	} else if _, err := r.Event.Round(r.Round); err != nil && ofARound(name) {
		return page.Table{}, err
	}
	return Tables[name](r), nil
}

func ofARound(name string) bool { return name == "pairings" || name == "names" }

var continued = regexp.MustCompile(`\n +`)

// Page lays a table out for paper. A round's has the start under it, once that is revealed.
func (r Report) Page(name string) (page.Page, error) {
	t, err := r.Table(name)
	p := page.Page{Title: r.Title + ": " + t.Title, Note: words.Join(" · ", Summary(r.Event), r.Place, r.Date), Landscape: len(t.Head) > 14}
	t.Title = ""
	if start, shown := r.Start(r.Round); shown && ofARound(name) {
		t.Note = ""
		card := strings.Split(continued.ReplaceAllString(strings.TrimSpace(text.Card(start)), " "), "\n")
		p.Parts = []page.Part{t, page.Heading(card[0]), page.Beside{Figure: page.Poster{Start: start}.Figure(), Text: card[1:]}}
	} else {
		p.Parts = []page.Part{t}
	}
	return p, err
}

// Export returns what a name stands for: trf, pgn, or a table as CSV. The notes tell of anything left out.
func (r Report) Export(name string, games *store.Store) (data []byte, notes []error, err error) {
	switch name {
	case "trf":
		return []byte(trf.Write(r.Event)), nil, nil
	case "pgn":
		return games.EventGames(r.Event)
	}
	r.Decimal = true
	t, err := r.Table(name)
	if err != nil {
		return nil, nil, err
	}
	rows := [][]string{t.Head}
	for _, row := range t.Rows {
		rows = append(rows, append(row, make([]string, len(t.Head)-len(row))...))
	}
	return text.CSV(rows), nil, nil
}

var nameColumns = []string{"Name", "White", "Black", "Opponent"}

var wordColumn = regexp.MustCompile(`^(Colour|Title|Away|Entered|Rule|Value|Event|Stage)$`)

// Lines sets a table in columns, its head first. Names give way if it is wider than a width that is not 0.
func Lines(t page.Table, width int) []string {
	rows, widths := append([][]string{t.Head}, t.Rows...), make([]int, len(t.Head))
	total := -2
	for i := range widths {
		for _, row := range rows {
			widths[i] = max(widths[i], ansi.StringWidth(row[i]))
		}
		total += widths[i] + 2
	}
	const shortestName = 14
	for shrunk := true; width > 0 && total > width && shrunk; {
		shrunk = false
		for i, head := range t.Head {
			if slices.Contains(nameColumns, head) && widths[i] > shortestName && total > width {
				widths[i], total, shrunk = widths[i]-1, total-1, true
			}
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cell = ansi.Truncate(cell, widths[i], "…")
			switch spare := widths[i] - ansi.StringWidth(cell); {
			case slices.Contains(nameColumns, t.Head[i]) || wordColumn.MatchString(t.Head[i]):
				cells[i] = cell + strings.Repeat(" ", spare)
			case t.Head[i] == "Result":
				cells[i] = strings.Repeat(" ", spare/2) + cell + strings.Repeat(" ", spare-spare/2)
			default:
				cells[i] = strings.Repeat(" ", spare) + cell
			}
		}
		lines[n] = strings.TrimRight(strings.Join(cells, "  "), " ")
	}
	return lines
}

// Text is a table for the shell.
func Text(t page.Table) string {
	return words.Join("\n\n", t.Title, strings.Join(Lines(t, 0), "\n"), t.Note) + "\n"
}

// Spoken is a table for a screen reader: a line a row, in which each figure has its column's name.
func Spoken(t page.Table) (lines []string) {
	spelt := map[string]string{"Pts": "on", "No.": "Number", "BH-1": "Buchholz Cut-1", "BH": "Buchholz", "SB": "Sonneborn-Berger"}
	for _, row := range t.Rows {
		var parts []string
		for i, cell := range row {
			switch head := t.Head[i]; {
			case cell == "":
			case head == "Name" || row[0] == "" && slices.Contains(nameColumns, head):
				parts = append(parts, cell)
			case spelt[head] != "":
				parts = append(parts, spelt[head]+" "+strings.Trim(cell, "()"))
			default:
				parts = append(parts, head+" "+cell)
			}
		}
		lines = append(lines, strings.Join(parts, ", ")+".")
	}
	return lines
}
