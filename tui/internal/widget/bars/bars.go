package bars

import (
	"math"

	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/tui/internal/theme"
)

// Cell draws one row, counted from the top, of a column that is filled to a share of its height.
func Cell(t theme.Theme, style lipgloss.Style, share float64, row, height int) string {
	filled := min(max(int(math.Round(share*8*float64(height)))-8*(height-1-row), 0), 8)
	if filled == 8 && t.Coloured { // a full block leaves seams in many fonts
		return style.Reverse(true).Render(" ")
	}
	return style.Render(t.Glyphs.Eighths[filled])
}
