package board

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/theme"
)

// Strip draws only the ranks nearest to one side, over the files' letters, as large as fits. Both sides are
// seen from White's. It is nil if no size fits.
func Strip(t theme.Theme, p Picture, side engine.Color, ranks, maxWidth, maxHeight int) []string {
	l := fit(&t, p.files, ranks, maxWidth, maxHeight)
	if l.files == 0 {
		return nil
	}
	l.ranks, l.staggered = engine.Ranks, false
	lines, rows := strings.Split(l.Render(p), "\n"), ranks*l.square.height
	letters := len(lines) - 1
	if side == engine.Black {
		return slices.Delete(lines, rows, letters)
	}
	return lines[letters-rows:]
}
