package screen

import (
	"strings"

	"github.com/backrank/backrank/tui/internal/theme"
)

// Meter draws how much of a total is done, as a bar of that width.
func Meter(t theme.Theme, done, total, width int) string {
	full := min(done, total) * width / total
	return t.Good.Render(strings.Repeat(t.Glyphs.Full, full)) + t.Faint.Render(strings.Repeat(t.Glyphs.Empty, width-full))
}
