package settings

import (
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
)

// narrowestWays is the width of the smallest board of cells. One of pictures is narrower.
const narrowestWays = 42

// ways shows the same pieces in every way of drawing, since only the player can see what their font makes of each.
func (m *model) ways(width, height int) []string {
	t, ways := m.Theme, m.Theme.Ways()
	var lines []string
	for i, way := range ways {
		name := "  " + t.Muted.Render(way.Pieces)
		if way.Pieces == t.Pieces {
			name = t.Accent.Render(t.Glyphs.Pointer + " " + way.Pieces)
		}
		choose := func() { m.Answer(m.s.Set(m.chosen(), way.Pieces)) }
		rows := (height-len(lines))/(len(ways)-i) - 1
		lines = append(lines, m.Button(screen.Pad(name, width), choose))
		for _, line := range board.Sample(way, width-2, rows) {
			lines = append(lines, "  "+m.Button(line, choose))
		}
	}
	return lines
}
