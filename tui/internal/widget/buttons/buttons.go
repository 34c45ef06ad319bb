// Package buttons draws a row of choices that can be clicked.
package buttons

import (
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/tui/internal/theme"
)

// A Row is buttons after a label. All of its text is plain.
type Row struct {
	Label   string
	Buttons []Button
}

// A Button is drawn in brackets while it is chosen, so that the choice shows without colour.
type Button struct {
	Text   string
	Chosen bool
	Press  func()
}

// View draws the row.
func (r Row) View(t theme.Theme) string {
	line := t.Muted.Render(r.Label)
	for _, b := range r.Buttons {
		if b.Chosen {
			line += t.Selected.Render("[" + b.Text + "]")
		} else {
			line += " " + t.Text.Render(b.Text) + " "
		}
	}
	return line
}

// Click presses the button in row y at column x, if there is one.
func Click(rows []Row, x, y int) {
	if y < 0 || y >= len(rows) {
		return
	}
	x -= ansi.StringWidth(rows[y].Label)
	for _, b := range rows[y].Buttons {
		width := ansi.StringWidth(b.Text) + len("[]")
		if x >= 0 && x < width {
			b.Press()
		}
		x -= width
	}
}
