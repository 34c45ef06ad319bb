package screen

import (
	"cmp"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/theme"
	"github.com/backrank/backrank/variants"
)

// A CommandList is a list from which a command is picked.
type CommandList struct {
	List
	Commands []session.Command
}

// Update moves round the list or runs the command that is picked, and reports whether the message was for it.
func (l *CommandList) Update(sh *Shell, msg tea.Msg) bool {
	if len(l.Commands) == 0 {
		return false
	}
	l.Cursor = min(l.Cursor, len(l.Commands)-1)
	if l.Picked(msg) {
		sh.menu = nil
		sh.Run(l.Commands[l.Cursor])
		return true
	}
	return l.Ring(msg, len(l.Commands))
}

// View draws each command's name and what it does, and any letter that picks it.
func (l *CommandList) View(sh *Shell, width, height int) []string {
	t, names := sh.Theme, 0
	for _, c := range l.Commands {
		names = max(names, len(c.Name)+1)
	}
	return l.Draw(sh, len(l.Commands), width, height, func(i int) string {
		c, letter := l.Commands[i], ""
		if at := slices.IndexFunc(c.Keys, isLetter); at >= 0 && l == sh.menu {
			letter = t.Key.Render(c.Keys[at])
		}
		return Spread(t.Text.Render(Pad(c.Name, names))+t.Muted.Render(words.Clean(c.Does)), letter, width-2)
	})
}

// About says in full what the command under the cursor does, since its row may be too short for that.
func (l *CommandList) About(t theme.Theme) string {
	c := l.Commands[l.Cursor]
	return t.Key.Render(c.Name) + " " + t.Muted.Render(words.Clean(c.Does))
}

func isLetter(key string) bool { return len(key) == 1 }

// OpenMenu lists the commands that can be used, with the way out first if it is to be the likeliest.
// The list holds still while it is open, whatever the session's tasks bring.
func (sh *Shell) OpenMenu(first ...string) {
	commands := session.Usable(sh.Session.Commands(), session.Listed, session.Offered)
	slices.SortStableFunc(commands, func(a, b session.Command) int { return slices.Index(first, b.Name) - slices.Index(first, a.Name) })
	sh.menu = &CommandList{Commands: commands}
}

// CloseMenu puts away a menu whose commands no longer apply.
func (sh *Shell) CloseMenu() { sh.menu = nil }

// useMenu reports false for text, which closes the menu and goes on to the screen.
func (sh *Shell) useMenu(msg tea.Msg) bool {
	press, _ := msg.(tea.KeyPressMsg)
	_, pasted := msg.(tea.PasteMsg)
	switch {
	case sh.menu.Update(sh, msg):
	case Pressed(msg, KeyBack, KeyCommands), Clicked(msg):
		sh.menu = nil
	case sh.Press(press.String()):
	case press.Text != "" || pasted:
		sh.menu = nil
		return false
	}
	return true
}

// Key returns the first key of a command, for a footer. It is disabled while the command cannot be used.
func (sh *Shell) Key(name string) key.Binding {
	c, _, _ := session.Find(sh.Session.Commands(), name)
	return bindingOf(c, c.Name)
}

// CommandKeys is Key for every command.
func (sh *Shell) CommandKeys() (keys []key.Binding) {
	for _, c := range sh.Session.Commands() {
		keys = append(keys, bindingOf(c, c.Name))
	}
	return keys
}

// StepVariant changes to the variant before or after one, in a session that has that command.
func (sh *Shell) StepVariant(from *variants.Variant, by int) {
	all := variants.All()
	sh.Do("variant " + all[Cycle(slices.Index(all, from), by, len(all))].Name())
}

func bindingOf(c session.Command, does string) key.Binding {
	if len(c.Keys) == 0 || !c.Usable() {
		return key.Binding{}
	}
	return Bind(cmp.Or(keyNames[c.Keys[0]], c.Keys[0]), does, c.Keys...)
}

var keyNames = map[string]string{"left": "←", "right": "→", "up": "↑", "down": "↓", "pgdown": "pgdn", "delete": "del"}

// AllKeys is the screen's help, with that of its commands, or else that of whatever covers the screen.
func (sh *Shell) AllKeys() Keys {
	keys := sh.screen.Keys()
	if keys.Footer = sh.footer(keys); keys.Whole {
		return keys
	}
	for _, c := range session.Usable(sh.Session.Commands()) {
		shown := c
		shown.Keys = slices.DeleteFunc(slices.Clone(c.Keys), func(name string) bool {
			return keys.Line && isLetter(name) || slices.ContainsFunc(keys.Footer, func(b key.Binding) bool { return slices.Contains(b.Keys(), name) })
		})
		keys.More = append(keys.More, bindingOf(shown, c.Does))
		if keys.Line && c.Rank != session.Minor && c.Name != session.Help.Name && !slices.Contains(c.Keys, "esc") {
			keys.Words = append(keys.Words, Bind(c.Form(), c.Does))
		}
	}
	keys.More = append(keys.More, KeyCommands)
	return keys
}

func (sh *Shell) footer(keys Keys) []key.Binding {
	switch a := sh.question(); {
	case a != nil && a.line != nil:
		return []key.Binding{As(KeyEnter, "confirm"), Bind("ctrl+u", "clear"), As(KeyBack, "cancel")}
	case a != nil && a.choice != nil:
		return a.choice.Keys().Footer
	case a != nil || sh.menu != nil:
		return []key.Binding{KeyUpDown, KeyEnter, As(KeyBack, "close")}
	}
	return keys.Footer
}

// KeyPaste is the help for Pasted.
var KeyPaste = Bind("paste", "view a FEN or PGN")

// Pasted gives a paste to the session's command of that name, and reports whether the message was one.
func (sh *Shell) Pasted(msg tea.Msg) bool {
	paste, ok := msg.(tea.PasteMsg)
	if ok {
		sh.Do("paste " + paste.Content)
	}
	return ok
}
