package screen

import (
	"cmp"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/tui/internal/theme"
)

// A List is a cursor and a scroll position over rows that its owner keeps. It never asks for a row
// out of sight, so the rows may be as many as a variant has starts.
type List struct {
	Cursor int
	// Shared, if set, is a session's cursor, which the list moves in place of its own.
	Shared *int
	top    int
}

func (l *List) cursor() *int { return cmp.Or(l.Shared, &l.Cursor) }

// FirstInSight returns the top row of a list that keeps its cursor in the middle.
func FirstInSight(cursor, count, height int) int { return max(min(cursor-height/2, count-height), 0) }

// Update moves the cursor by arrows, page keys, Home, End and the wheel, and reports whether the
// message was one of those.
func (l *List) Update(msg tea.Msg, count, height int) bool {
	by := Step(msg, "up", "down") + Step(msg, "pgup", "pgdown")*height + Step(msg, "home", "end")*count + Wheel(msg)
	*l.cursor() = max(min(*l.cursor()+by, count-1), 0)
	return by != 0
}

// Wheel returns -1 for a turn of the mouse wheel up, 1 for one down, and otherwise 0.
func Wheel(msg tea.Msg) int {
	if wheel, ok := msg.(tea.MouseWheelMsg); ok {
		return map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[wheel.Button]
	}
	return 0
}

// Row draws one row of choices, with a pointer and a highlight if it is the chosen one.
func Row(t theme.Theme, text string, chosen bool, width int) string {
	if chosen {
		return t.Selected.Render(Pad(t.Glyphs.Pointer+" "+ansi.Strip(text), width))
	}
	return Pad("  "+text, width)
}

// Ring is Update for a short list, in which the arrows go round.
func (l *List) Ring(msg tea.Msg, count int) bool {
	by := Step(msg, "up", "down")
	*l.cursor() = Cycle(*l.cursor(), by, count)
	return by != 0
}

// Picked reports whether a message is Enter or a click on a row, to which it moves the cursor.
func (l *List) Picked(msg tea.Msg) bool {
	if click, _ := msg.(ClickMsg); click.List == l && Clicked(msg) {
		*l.cursor() = click.Row
		return true
	}
	return Pressed(msg, KeyEnter)
}

// Draw draws the rows in sight. Each has two cells fewer than the width, to leave room for the pointer.
func (l *List) Draw(sh *Shell, count, width, height int, row func(index int) string) []string {
	cursor := max(min(*l.cursor(), count-1), 0)
	*l.cursor(), l.top = cursor, max(min(l.top, cursor, count-height), cursor-height+1, 0)
	var rows []string
	for index := l.top; index < min(l.top+height, count); index++ {
		rows = append(rows, sh.Item(Row(sh.Theme, row(index), index == cursor, width), l, index))
	}
	return rows
}
