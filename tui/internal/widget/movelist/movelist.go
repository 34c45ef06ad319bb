package movelist

import (
	"fmt"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	numberWidth = 5
	columnWidth = 12
)

// A List remembers how far it has scrolled.
type List struct{ top int }

// Scroll steps through the moves by the wheel, and reports whether the message was a turn of it.
func Scroll(sh *screen.Shell, msg tea.Msg) bool {
	by := screen.Wheel(msg)
	if by != 0 {
		sh.Do(map[int]string{-1: "backward", 1: "forward"}[by])
	}
	return by != 0
}

// Draw draws the line that a node is in, scrolled to keep it in sight. The label of a move is its SAN,
// which may be styled, and a click gives its node to show. Rows are 29 cells wide.
func (l *List) Draw(sh *screen.Shell, at *movetree.Node, height int, label func(*movetree.Node) string, show func(*movetree.Node) session.Reply) []string {
	t, line := sh.Theme, at.End().Path()
	if len(line) == 0 || height <= 0 {
		return nil
	}
	start := line[0].Parent.Position
	skipped := int(start.Turn()) // White's first cell is empty when Black moves first
	count, current := (len(line)+skipped+1)/2, max(at.Ply-1+skipped, 0)/2
	l.top = max(min(l.top, current, count-height), current-height+1, 0)

	cell := func(i int) string {
		switch {
		case i < 0:
			return screen.Pad(" "+t.Faint.Render(t.Glyphs.Ellipsis), columnWidth)
		case i >= len(line):
			return ""
		}
		text := " " + label(line[i])
		if line[i] == at {
			text = t.Selected.Render(t.Glyphs.Pointer + ansi.Strip(label(at)) + " ")
		}
		return sh.Button(screen.Pad(text, columnWidth), func() { sh.Answer(show(line[i])) })
	}
	var rows []string
	numbered := t.Faint.Render("%*d. ") // once, since a running clock draws the list ten times a second
	for row := l.top; row < min(l.top+height, count); row++ {
		number := fmt.Sprintf(numbered, numberWidth-2, start.MoveNumber()+row)
		rows = append(rows, number+cell(2*row-skipped)+cell(2*row+1-skipped))
	}
	return rows
}
