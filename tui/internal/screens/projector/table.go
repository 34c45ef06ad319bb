package projector

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/tui/internal/screen"
)

// pageTime is how long each page of a long table stays up.
const pageTime = 8 * time.Second

const (
	// above is the rows of the title, a gap and the head.
	above = 3
	// mostLargePages keeps the wait for a name to half a minute.
	mostLargePages = 4
)

// A setting is a table's lines in one size of letters.
type setting struct {
	head string
	// row draws one of the table's, which is high lines of wide cells.
	row        func(int) []string
	high, wide int
	// gutter parts the columns of a page.
	gutter int
	note   []string
}

// grid says how many columns of how many rows a page holds, and how many pages there are.
func (s setting) grid(rows, width, height int) (columns, room, pages int) {
	room = max((height-above-len(s.note))/s.high, 1)
	columns = max(min((width+s.gutter)/(s.wide+s.gutter), (rows+room-1)/room), 1)
	return columns, room, (rows + columns*room - 1) / (columns * room)
}

// ordinary sets the whole table in the terminal's own letters.
func (m *model) ordinary(width int) setting {
	lines := m.s.Table.Lines(width)
	s := setting{head: lines[0], row: func(i int) []string { return lines[i+1 : i+2] }, high: 1, gutter: 5, wide: screen.Widest(lines)}
	if m.s.Table.Note != "" {
		s.note = screen.Wrap(m.Theme.Muted, m.s.Table.Note, width)
	}
	return s
}

// table sets the rows in as few columns as hold them, with a gap under each if there is room, and turns the pages of the rest.
func (m *model) table(width, height int) []string {
	t, title, count := m.Theme, m.s.Table.Title, len(m.s.Table.Rows)
	s, fits := m.large(width, height)
	if m.resizable, m.isLarge = fits, fits; fits {
		_, room, pages := s.grid(count, width, height)
		m.isLarge = *cmp.Or(m.wantsLarge, new(pages <= mostLargePages && room >= 5))
	}
	if !m.isLarge {
		s = m.ordinary(width)
	}
	columns, room, pages := s.grid(count, width, height)
	from, to := 0, count
	if pages > 1 {
		each := (count + pages - 1) / pages
		page := screen.Cycle(int(m.s.Now().Sub(m.s.Since)/pageTime), m.turned, pages)
		from, to, title = min(page*each, count), min((page+1)*each, count), fmt.Sprintf("%s (%d of %d)", title, page+1, pages)
	}
	var body []string
	for tall := max((to-from+columns-1)/columns, 1); from < to; from += tall {
		block := []string{t.Muted.Render(screen.Pad(s.head, s.wide))}
		for i := range min(tall, to-from) {
			style := t.Text
			if s.high == 1 && 2*tall <= room {
				block = append(block, "")
			} else if i%2 == 1 { // a stripe leads the eye along the row
				style = map[bool]lipgloss.Style{false: t.Selected, true: t.Accent}[s.high > 1]
			}
			for _, line := range s.row(from + i) {
				block = append(block, style.Bold(s.high == 1).Render(screen.Pad(line, s.wide)))
			}
		}
		if body != nil {
			block = screen.Beside(body, screen.Widest(body)+s.gutter, block)
		}
		body = block
	}
	if len(s.note) > 0 && len(body) <= room {
		body = append(body, "")
	}
	return slices.Concat([]string{t.Title.Render(title), ""}, screen.Block(body, screen.Widest(body), len(body)), s.note)
}
