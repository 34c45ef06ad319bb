package screen

import "github.com/backrank/backrank/tui/internal/theme"

// DividerWidth is the bar between two columns, with a space on each side.
const DividerWidth = 3

// Divided fills a page with two columns and a bar between them. The left one has that width.
func (p Page) Divided(left []string, width int, right []string) []string {
	t := p.shell.Theme
	right = Block(right, p.Width-width-DividerWidth, p.Height)
	for i := range right {
		right[i] = " " + t.Rule.Render(t.Glyphs.Bar) + " " + right[i]
	}
	return Beside(left, width, right)
}

// Figure puts a label and its value at the two ends of a line.
func Figure(t theme.Theme, label, value string, width int) string {
	return Spread(t.Muted.Render(label), t.Text.Render(value), width)
}
