// Package movelist draws a game's moves in two columns, and steps through them.
package movelist

import (
	"fmt"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

// The keys that Step answers to.
var (
	KeyStep = screen.Bind("pgup pgdn", "step through moves", "pgup", "pgdown")
	KeyEnds = screen.Bind("home end", "first, last position", "home", "end")
)

const (
	numberWidth = 5
	columnWidth = 12
)

// Step returns how many plies are on the board after a page key, Home, End or a turn of the wheel,
// and reports whether the message was one of those.
func Step(msg tea.Msg, shown, plies int) (int, bool) {
	by := screen.Step(msg, "pgup", "pgdown") + screen.Step(msg, "home", "end")*(plies+1) + screen.Wheel(msg)
	return min(max(shown+by, 0), plies), by != 0
}

// A List remembers how far it has scrolled.
type List struct {
	top int
	// skipped is 1 when Black moves first, which leaves White's first cell empty.
	skipped int
	plies   int
}

// Rows draws the moves from start, scrolled to keep the last of the shown plies in sight.
// The label of a ply, counted from 0, is its SAN, which may be styled. Rows are 29 cells wide.
func (l *List) Rows(t theme.Theme, start engine.Position, plies, shown, height int, label func(ply int) string) []string {
	l.skipped, l.plies = int(start.Turn()), plies
	if plies == 0 || height <= 0 {
		return nil
	}
	count, current := (plies+l.skipped+1)/2, max(shown-1+l.skipped, 0)/2
	l.top = max(min(l.top, current, count-height), current-height+1, 0)

	cell := func(ply int) string {
		switch {
		case ply < 0:
			return screen.Pad(" "+t.Faint.Render(t.Glyphs.Ellipsis), columnWidth)
		case ply >= plies:
			return ""
		case ply == shown-1:
			return screen.Pad(t.Selected.Render(t.Glyphs.Pointer+ansi.Strip(label(ply))+" "), columnWidth)
		}
		return screen.Pad(" "+label(ply), columnWidth)
	}
	var rows []string
	for row := l.top; row < min(l.top+height, count); row++ {
		number := t.Faint.Render(fmt.Sprintf("%*d. ", numberWidth-2, start.MoveNumber()+row))
		rows = append(rows, number+cell(2*row-l.skipped)+cell(2*row+1-l.skipped))
	}
	return rows
}

// ShownAt returns how many plies are on the board after the move drawn at a cell of the rows.
func (l *List) ShownAt(x, y int) (int, bool) {
	shown := 2*(l.top+y) + min(max(x-numberWidth, 0)/columnWidth, 1) - l.skipped + 1
	return shown, y >= 0 && shown >= 1 && shown <= l.plies
}
