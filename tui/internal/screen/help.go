package screen

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Help lays every key and word of a screen over its view.
func (e *Env) Help(view string, keys Keys) string {
	lines := e.helpColumn("Keys", slices.Concat(keys.Footer, keys.More, []key.Binding{KeyQuit}))
	if len(keys.Words) > 0 {
		words := e.helpColumn("Type, then enter", keys.Words)
		lines = Beside(lines, Widest(lines)+3, words)
	} else if half := 1 + len(lines)/2; len(lines) > e.Height-dialogRows {
		lines = Beside(lines[:half], Widest(lines[:half])+3, append([]string{""}, lines[half:]...))
	}
	return e.Dialog(view, lines)
}

func (e *Env) helpColumn(title string, bindings []key.Binding) []string {
	var shown []key.Help
	width := 0
	for _, b := range bindings {
		sameKey := func(h key.Help) bool { return h.Key == b.Help().Key }
		if b.Enabled() && (b.Help().Key == "" || !slices.ContainsFunc(shown, sameKey)) {
			shown, width = append(shown, b.Help()), max(width, ansi.StringWidth(b.Help().Key))
		}
	}
	lines := []string{e.Theme.Title.Render(title)}
	for _, h := range shown {
		lines = append(lines, Pad(e.Theme.Key.Render(h.Key), width+2)+e.Theme.Text.Render(h.Desc))
	}
	return lines
}

// dialogRows is what a dialog takes for its border and its last line.
const dialogRows = 4

// Dialog lays a box of lines over the middle of a view, and says how to close it.
func (e *Env) Dialog(view string, lines []string) string {
	const chrome = 4
	lines = append(slices.Clip(lines), "", e.Theme.Faint.Render("Any key closes this."))
	width := min(Widest(lines), e.Width-chrome)
	box := lipgloss.NewStyle().Border(lipgloss.RoundedBorder()).BorderForeground(e.Theme.Accent.GetForeground()).
		Padding(0, 1).Render(strings.Join(Block(lines, width, min(len(lines), e.Height-2)), "\n"))
	over := lipgloss.NewLayer(box).X((e.Width - lipgloss.Width(box)) / 2).Y((e.Height - lipgloss.Height(box)) / 2).Z(1)
	return lipgloss.NewCompositor(lipgloss.NewLayer(view), over).Render()
}
