package screen

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/tui/internal/theme"
)

// Keys holds what a screen answers to at the moment. Disabled bindings are left out of all help.
type Keys struct {
	// Footer is shown on the last row, the most useful first. Help for "?" is added to it.
	Footer []key.Binding
	// More and Words are shown only in the full help. Words are typed, then entered.
	More, Words []key.Binding
	// Line is set where letters go to a line, on which the commands can be typed.
	Line bool
	// Whole is set by a screen that words the help for its commands itself.
	Whole bool
}

// Bind makes a binding with its help. With no keys, the name is the key.
func Bind(name, does string, keys ...string) key.Binding {
	if len(keys) == 0 {
		keys = []string{name}
	}
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(name, does))
}

// As returns a binding with other help.
func As(b key.Binding, does string) key.Binding {
	b.SetHelp(b.Help().Key, does)
	return b
}

// Pressed reports whether a message is a press of one of the bindings.
func Pressed(msg tea.Msg, bindings ...key.Binding) bool {
	press, ok := msg.(tea.KeyPressMsg)
	return ok && key.Matches(press, bindings...)
}

// The keys that mean the same on every screen.
var (
	KeyEnter    = Bind("enter", "choose")
	KeyBack     = Bind("esc", "back")
	KeyHelp     = Bind("?", "help", "?", "f1")
	KeyCommands = Bind("ctrl+p", "all commands", "ctrl+p", "f2")
	KeyQuit     = Bind("ctrl+c", "quit")
	KeyUpDown   = Bind("↑↓", "move", "up", "down")
	KeySideway  = Bind("←→", "change", "left", "right")
)

// Step returns -1 for a press of the first key, 1 for the second, and otherwise 0.
func Step(msg tea.Msg, less, more string) int {
	if press, ok := msg.(tea.KeyPressMsg); ok {
		return map[string]int{less: -1, more: 1}[press.String()]
	}
	return 0
}

// Cycle moves an index through a ring of that many choices.
func Cycle(index, by, count int) int { return ((index+by)%count + count) % count }

// footer lists as many of the bindings as fit, and always the key for help.
func footer(t theme.Theme, bindings []key.Binding, width int) string {
	entry := func(b key.Binding) string { return t.Key.Render(b.Help().Key) + " " + t.Muted.Render(b.Help().Desc) }
	separator := t.Faint.Render(" " + t.Glyphs.Dot + " ")
	var line strings.Builder
	room := width - ansi.StringWidth(entry(KeyHelp))
	for _, b := range bindings {
		if text := entry(b) + separator; b.Enabled() && ansi.StringWidth(text) <= room {
			line.WriteString(text)
			room -= ansi.StringWidth(text)
		}
	}
	return line.String() + entry(KeyHelp)
}
