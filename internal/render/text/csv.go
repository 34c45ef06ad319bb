package text

import (
	"bytes"
	"encoding/csv"
)

// CSV writes rows for a spreadsheet, with every cell kept as text or a plain number.
func CSV(rows [][]string) []byte {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = inert(cell)
		}
		_ = w.Write(cells) // it writes to memory
	}
	w.Flush()
	return out.Bytes()
}
