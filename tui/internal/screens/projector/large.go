package projector

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/banner"
)

// large sets the table in large letters, in the way that takes the fewest pages. Of those, it keeps the most columns
// and then the widest letters. Names are shortened only if they must be, and it is false if they still do not fit.
func (m *model) large(width, height int) (best setting, fits bool) {
	terminal := m.Theme.Terminal
	if !terminal.UTF8 || len(m.s.Table.Rows) > mostLargeRows {
		return best, false
	} else if m.faces[terminal.Mosaic] == nil {
		m.faces[terminal.Mosaic] = banner.Faces(terminal.Mosaic)
	}
	fewest := 0
	for _, longestName := range []int{40, 20, 14} {
		if fits || !staysDistinct(m.s.Table, longestName) {
			break
		}
		for _, table := range []text.Table{m.s.Table, m.s.Gist} {
			for _, face := range m.faces[terminal.Mosaic] {
				s := inFace(table, face, longestName)
				if _, _, pages := s.grid(len(table.Rows), width, height); s.wide <= width && (!fits || pages < fewest) {
					best, fits, fewest = s, true, pages
				}
			}
		}
	}
	return best, fits
}

// shortened makes initials of a name's first words before it cuts the rest. A word before a comma, or before a short last one
// such as Jr, may be the surname, and stays.
func shortened(name string, longest int) string {
	parts := strings.Fields(name)
	for i := 0; i < len(parts)-1 && ansi.StringWidth(name) > longest; i++ {
		if strings.HasSuffix(parts[i], ",") || len(parts[i+1]) < len("Smith") && i+2 == len(parts) {
			break
		}
		parts[i] = ansi.Truncate(parts[i], 1, "") + "."
		name = strings.Join(parts, " ")
	}
	return screen.Cut(name, longest)
}

// staysDistinct reports whether no two players come to look the same.
func staysDistinct(t text.Table, longestName int) bool {
	column, seen := slices.IndexFunc(t.Columns, func(c text.Column) bool { return c.Kind == text.Name }), map[string]bool{}
	for _, row := range t.Rows {
		seen[shortened(row[column], longestName)] = true
	}
	return len(seen) == len(t.Rows)
}

// mostLargeRows would take minutes to go by in large letters.
const mostLargeRows = 200

func inFace(t text.Table, face banner.Face, longestName int) setting {
	const gap = 4
	cell := func(row, column int) string { return shortened(words.Clean(t.Rows[row][column]), longestName) }
	s, widths := setting{high: face.Rows(), wide: -gap, gutter: 3 * gap}, make([]int, len(t.Columns))
	place := func(line string, column int) string {
		if t.Columns[column].Kind == text.Figure {
			line = strings.Repeat(" ", widths[column]-ansi.StringWidth(line)) + line
		}
		return screen.Pad(line, widths[column]+gap)
	}
	for column, c := range t.Columns {
		widths[column] = len(c.Head)
		for row := range t.Rows {
			widths[column] = max(widths[column], face.Width(cell(row, column)))
		}
		s.wide += widths[column] + gap
		s.head += place(c.Head, column)
	}
	s.head = strings.TrimRight(s.head, " ")
	s.row = func(row int) []string {
		lines := make([]string, s.high)
		for column := range t.Columns {
			for i, line := range face.Write(cell(row, column)) {
				lines[i] += place(line, column)
			}
		}
		for i, line := range lines {
			lines[i] = line[:len(line)-gap]
		}
		return lines
	}
	return s
}
