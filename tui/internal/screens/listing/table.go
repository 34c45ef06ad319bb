package listing

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	gap = 2
	// A grid's names and columns are cut to these widths, so that several are in sight.
	widestName, widestInGrid = 24, 13
)

// table draws the head and the rows that are in sight.
func (m *model) table(l session.Listing, width, height int) (lines []string) {
	t, widths := m.Theme, columnWidths(l, width-2)
	shown := m.inSight(l, widths, width-2)
	if len(l.Head) > 0 {
		head := "  "
		for _, column := range shown {
			style := t.Muted
			if l.Column != nil && column == *l.Column+1 {
				style = t.Accent
			}
			head += m.Button(style.Render(screen.Pad(words.Clean(l.Head[column]), widths[column])), func() { point(l, column) }) + strings.Repeat(" ", gap)
		}
		if shown[len(shown)-1] < len(widths)-1 {
			head = screen.Spread(head, t.Key.Render("›"), width)
		}
		lines = append(lines, head)
	}
	return append(lines, m.list.Draw(m.Shell, len(l.Rows), width, height-len(lines), func(row int) (line string) {
		for _, column := range shown {
			cell := l.Rows[row][column]
			text, bracket := words.Clean(cell.Text), 0
			if l.Column != nil && column > 0 {
				bracket = 1
				text = map[bool]string{false: " " + text, true: "[" + text + "]"}[row == *l.Cursor && column == *l.Column+1]
			}
			line += m.style(cell.Tone).Render(screen.Pad(screen.Cut(text, widths[column]+bracket), widths[column]+gap))
		}
		return strings.TrimRight(screen.Cut(line, width-2+gap), " ")
	})...)
}

func point(l session.Listing, column int) {
	if l.Column != nil && column > 0 {
		*l.Column = column - 1
	}
}

// columnWidths narrows the widest columns of a list until it fits. A grid scrolls instead.
func columnWidths(l session.Listing, room int) []int {
	widths := make([]int, len(l.Rows[0]))
	for _, row := range append([][]session.Cell{session.Cells(l.Head...)}, l.Rows...) {
		for column, cell := range row {
			if len(cell.Text) > widths[column] {
				widths[column] = max(widths[column], ansi.StringWidth(cell.Text))
			}
		}
	}
	if l.Column != nil {
		for column := range widths {
			widths[column] = min(widths[column]+1, map[bool]int{true: widestName, false: widestInGrid}[column == 0])
		}
		return widths
	}
	over := gap*len(widths) - room
	for column := range widths {
		widths[column] = min(widths[column], room)
		over += widths[column]
	}
	for ; over > 0; over-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	return widths
}

// inSight lists the columns that fit: the names, and others around the one that is pointed at.
func (m *model) inSight(l session.Listing, widths []int, room int) []int {
	if l.Column != nil {
		m.firstColumn = min(m.firstColumn, *l.Column)
	}
	for ; ; m.firstColumn++ {
		shown, used := []int{0}, widths[0]+gap
		for column := m.firstColumn + 1; column < len(widths) && used+widths[column]+gap <= room; column++ {
			shown, used = append(shown, column), used+widths[column]+gap
		}
		if l.Column == nil || *l.Column < m.firstColumn+len(shown)-1 || m.firstColumn >= *l.Column {
			return shown
		}
	}
}
