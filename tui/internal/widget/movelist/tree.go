package movelist

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	// variationIndent sets the branches under the main line's numbers.
	variationIndent = 2
	widestColumn    = 14
)

// A Tree draws every line of a game, with the move on the board in the middle.
type Tree struct {
	// Label writes a move without its number, and gives its style. The style of a variation is that of its line.
	Label func(n *movetree.Node, line lipgloss.Style) (string, lipgloss.Style)

	// width and drawn are from the last drawing. A click names a move by its place in drawn.
	width int
	drawn []*movetree.Node
	zone  screen.List
}

// A row is a run, or as much of one as fits the width.
type row struct {
	moves []*movetree.Node
	lead  string
}

// text writes a variation's move, with its number where a reader needs that.
func (l *Tree) text(n *movetree.Node, opensRow bool) (number, move string) {
	move, _ = l.Label(n, lipgloss.Style{})
	switch {
	case byWhite(n):
		number = strconv.Itoa(n.Parent.Position.MoveNumber()) + "."
	case opensRow:
		number = strconv.Itoa(n.Parent.Position.MoveNumber()) + "..."
	}
	return number, move
}

func (l *Tree) wrap(r run) []row {
	if r.isMain() {
		return []row{{moves: r.moves()}}
	}
	rows, full := []row{{lead: r.lead}}, l.width-variationIndent-ansi.StringWidth(r.lead)+1
	room := full
	for _, n := range r.moves() {
		number, move := l.text(n, room == full)
		if room < full && 1+len(number)+ansi.StringWidth(move) > room {
			rows, room = append(rows, row{lead: r.guide}), full
			number, move = l.text(n, true)
		}
		last := &rows[len(rows)-1]
		last.moves, room = append(last.moves, n), room-1-len(number)-ansi.StringWidth(move)
	}
	return rows
}

// around lays out the row of the move on the board, and at least so many on each side if there are as
// many. It returns that row's index, which is -1 at the root.
func (l *Tree) around(at *movetree.Node, reach int) (rows []row, current int) {
	o := outlineOf(at)
	if len(o.runs) == 0 {
		return nil, -1
	}
	rows = l.wrap(o.runs[o.current])
	current = slices.IndexFunc(rows, func(r row) bool { return slices.Contains(r.moves, at) })
	for i := o.current - 1; i >= 0 && current < reach; i-- {
		before := l.wrap(o.runs[i])
		rows, current = append(before, rows...), current+len(before)
	}
	for i := o.current + 1; i < len(o.runs) && len(rows)-current <= reach; i++ {
		rows = append(rows, l.wrap(o.runs[i])...)
	}
	return rows, current
}

// Neighbour returns a move of the row above or below. From row to row of the main line it keeps its column.
func (l *Tree) Neighbour(at *movetree.Node, by int) *movetree.Node {
	rows, current := l.around(at, 1)
	switch next := current + by; {
	case next < 0:
		return at.Root()
	case next >= len(rows):
		return at
	case current >= 0 && rows[current].lead == "" && rows[next].lead == "" && !byWhite(at):
		return rows[next].moves[len(rows[next].moves)-1]
	default:
		return rows[next].moves[0]
	}
}

// Clicked returns the move that either button has been pressed on, or nil.
func (l *Tree) Clicked(msg tea.Msg) *movetree.Node {
	if click, _ := msg.(screen.ClickMsg); click.List == &l.zone && !click.Release {
		return l.drawn[click.Row]
	}
	return nil
}

// Draw draws the tree that a node is in. Unless lit is set, the node is only kept in sight.
func (l *Tree) Draw(sh *screen.Shell, at *movetree.Node, lit bool, width, height int) []string {
	t := sh.Theme
	l.width, l.drawn = width, l.drawn[:0]
	rows, current := l.around(at, height)
	rows = rows[screen.FirstInSight(current, len(rows), height):]

	cell := func(n *movetree.Node, number string, line lipgloss.Style, width int) string {
		move, style := l.Label(n, line)
		text := " " + t.Faint.Render(number) + style.Render(move)
		if n == at && lit {
			text = t.Selected.Render(t.Glyphs.Pointer + number + move)
		}
		if l.drawn = append(l.drawn, n); width > 0 {
			text = screen.Pad(text, width)
		}
		return sh.Item(text, &l.zone, len(l.drawn)-1)
	}
	var lines []string
	for _, r := range rows[:min(len(rows), max(height, 0))] {
		var line strings.Builder
		if first := r.moves[0]; r.lead == "" {
			number := fmt.Sprintf("%*d.", numberWidth-2, first.Parent.Position.MoveNumber())
			column := min((width-len(number))/2, widestColumn)
			gap := screen.Pad(" "+t.Faint.Render("..."), column)
			if line.WriteString(t.Faint.Render(number)); !byWhite(first) {
				line.WriteString(gap)
			}
			for _, n := range r.moves {
				line.WriteString(cell(n, "", t.Text, column))
			}
		} else {
			line.WriteString(t.Faint.Render(strings.Repeat(" ", variationIndent) + r.lead[:len(r.lead)-1]))
			for i, n := range r.moves {
				style := t.Muted
				if at.Within(n) {
					style = t.Accent.Bold(false)
				}
				number, _ := l.text(n, i == 0)
				line.WriteString(cell(n, number, style, 0))
			}
		}
		lines = append(lines, line.String())
	}
	return lines
}
