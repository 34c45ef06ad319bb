package study

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/screen"
)

var (
	keyStep    = screen.Bind("←→", "step", "left", "right")
	keyMore    = screen.Bind("space", "more comment")
	keyCursor  = screen.Bind("ctrl+k", "move by cursor", "ctrl+k")
	keyActions = screen.Bind("enter", "actions")
)

func (m *model) Keys() screen.Keys {
	table := m.s.Commands()
	keyed := func(name, does string) key.Binding {
		c, _, _ := session.Find(table, name)
		if !c.Usable() || len(c.Keys) == 0 {
			return key.Binding{}
		}
		return screen.Bind(c.Keys[0], does)
	}
	back, save, space := screen.KeyBack, keyed("save", "save"), keyed("go", "best")
	if keyed("leave", "").Enabled() {
		back = screen.As(back, "leave line")
	} else if m.s.Reviewing() {
		back = screen.As(back, "stop")
	}
	save.SetEnabled(m.s.Unsaved())
	if m.s.Sealed() {
		space = keyed("why", "why")
	} else if m.commentPages > 1 {
		space = key.Binding{}
	}

	keys := screen.Keys{Line: true, Whole: true, Words: m.words(), More: []key.Binding{
		screen.Bind("home end", "first, last"), screen.Bind("shift+←↑↓→", "forks and lines"),
		keyed("analysis", "engine"), keyed("threat", "threat"), space, keyMore, keyed("review", "review"), keyed("story", "castling story"),
		screen.Bind("ctrl+u/y", "undo, redo"), screen.Bind("del", "delete from here"), keyed("save", "save"),
		keyCursor, screen.Bind("mouse", "move a piece"), screen.Bind("", "right: draw"),
	}}
	switch {
	case m.mover.Asking():
		keys.Footer = m.mover.Keys().Footer
	case m.Typing():
		keys.Footer = []key.Binding{screen.As(screen.KeyEnter, "submit"), screen.As(screen.KeyBack, "clear")}
	case m.guide.Open:
		keys.Footer = m.guide.Keys()
	case m.pointing:
		if keys.Footer = m.mover.Keys().Footer; !m.mover.Holding() {
			keys.Footer = append(keys.Footer, screen.As(screen.KeyBack, "back to the moves"))
		}
	case m.s.Telling != nil:
		keys.Footer = []key.Binding{screen.KeyUpDown, screen.As(screen.KeyEnter, "lesson"), screen.KeyBack}
	case m.s.Review() != nil:
		keys.Footer = []key.Binding{keyStep, screen.As(screen.KeyUpDown, "errors"), keyActions, back, keyed("try", "try again"), save, guide.Key}
	default:
		keys.Footer = []key.Binding{screen.Bind("←→↑↓", "moves"), keyActions, back, save, keyed("analysis", "engine"), space, guide.Key, keyed("review", "review")}
	}
	return keys
}

// words lists what can be typed by topic, since a row for each would fill two screens. The menu says what each does.
func (m *model) words() []key.Binding {
	const width = 37
	words := []key.Binding{screen.Bind("Moves", m.Theme.Moves("e4 e5 Nf3, or 12 to go to move 12"))}
	for _, topic := range m.s.Topics() {
		var forms []string
		for _, c := range topic.Commands {
			if (c.Usable() || topic.Basic) && c.Rank != session.Minor && c.Name != session.Help.Name && !slices.Contains(c.Keys, "esc") {
				forms = append(forms, strings.ReplaceAll(c.Form(), " ", "_"))
			}
		}
		title := topic.Title
		for row := range strings.Lines(text.WrapAt(strings.Join(forms, ", "), width)) {
			words = append(words, screen.Bind(title, strings.TrimSpace(strings.ReplaceAll(row, "_", " "))))
			title = ""
		}
	}
	return words
}
