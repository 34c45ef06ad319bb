package screen

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/theme"
)

// An Input is one line of typed or pasted text, which never holds a control character.
type Input struct{ field textinput.Model }

// NewInput returns an empty line that holds at most so many characters.
func NewInput(limit int) Input {
	field := textinput.New()
	field.CharLimit = limit
	field.KeyMap.Paste.Unbind() // it would run an outside program; the terminal's own paste works
	field.SetVirtualCursor(false)
	field.Focus()
	return Input{field}
}

// Text is what has been typed.
func (in *Input) Text() string { return in.field.Value() }

// Set replaces the text.
func (in *Input) Set(text string) {
	in.field.SetValue(words.Clean(text))
	in.field.CursorEnd()
}

// Update takes typing, pastes and the usual editing keys, and reports whether the text changed.
func (in *Input) Update(msg tea.Msg) (changed bool) {
	before := in.Text()
	switch msg := msg.(type) {
	case tea.PasteMsg:
		// A rune has at most four bytes, so this much fills the line however long the paste is.
		msg.Content = words.Clean(msg.Content[:min(len(msg.Content), 4*in.field.CharLimit)])
		in.field, _ = in.field.Update(msg)
	case tea.KeyPressMsg:
		msg.Text = words.Clean(msg.Text)
		in.field, _ = in.field.Update(msg)
	}
	return in.Text() != before
}

// View draws the text with its cursor, scrolled to fit a width. An empty line shows the placeholder.
func (in *Input) View(t theme.Theme, placeholder string, width int) string {
	runes := append([]rune(in.Text()), ' ')
	at := min(in.field.Position(), len(runes)-1)
	before, after := string(runes[:at]), t.Text.Render(string(runes[at+1:]))
	if over := ansi.StringWidth(before) + 2 - width; over > 0 {
		before = ansi.TruncateLeft(before, over+1, t.Glyphs.Ellipsis)
	}
	if len(runes) == 1 {
		after = t.Faint.Render(placeholder)
	}
	return Cut(t.Text.Render(before)+lipgloss.NewStyle().Reverse(true).Render(string(runes[at]))+after, width)
}

// Prompt is View behind the sign of a prompt, for a frame's row.
func (in *Input) Prompt(t theme.Theme, placeholder string, width int) string {
	return t.Accent.Render("> ") + in.View(t, placeholder, width-2)
}
