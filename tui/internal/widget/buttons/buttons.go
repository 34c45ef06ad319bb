package buttons

import "github.com/backrank/backrank/tui/internal/screen"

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
func (r Row) View(sh *screen.Shell) string {
	line := sh.Theme.Muted.Render(r.Label)
	for _, b := range r.Buttons {
		face := " " + sh.Theme.Text.Render(b.Text) + " "
		if b.Chosen {
			face = sh.Theme.Selected.Render("[" + b.Text + "]")
		}
		line += sh.Button(face, b.Press)
	}
	return line
}
