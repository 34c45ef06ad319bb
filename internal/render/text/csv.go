package text

import (
	"bytes"
	"encoding/csv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// CSV writes the table for a spreadsheet, with every cell kept as text or a plain number.
func (t Table) CSV() string {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	for _, row := range t.cells() {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = inert(cell)
		}
		_ = w.Write(cells) // it writes to memory
	}
	w.Flush()
	return out.String()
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
