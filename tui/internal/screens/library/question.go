package library

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

// A question takes the prompt's row. It has a choice of yes and no, or a line to type.
type question struct {
	choice *screen.Choice
	label  string
	input  *screen.Input
	// then acts on a yes or on the line. It is nil for the filter, which acts as it is typed.
	then func(typed string) tea.Cmd
}

func askForFile(label, suggestion string, then func(name string) tea.Cmd) *question {
	const longestPath = 1000
	input := screen.NewInput(longestPath)
	input.Set(suggestion)
	return &question{label: label, input: &input, then: then}
}

func (q *question) keys() screen.Keys {
	switch {
	case q.choice != nil:
		return q.choice.Keys()
	case q.then == nil:
		return screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.As(screen.KeyEnter, "keep the filter"), screen.As(screen.KeyBack, "show all")}}
	}
	return screen.Keys{Footer: []key.Binding{screen.As(screen.KeyEnter, "confirm"), screen.Bind("ctrl+u", "clear"), screen.As(screen.KeyBack, "cancel")}}
}

func (q *question) view(t theme.Theme, width int) string {
	switch {
	case q.choice != nil:
		return q.choice.View(t, width)
	case q.then == nil:
		return q.input.Prompt(t, "a name, variant, opening, date or result, or unfinished", width)
	}
	return t.Accent.Render(q.label+": ") + q.input.View(t, "", width-len(q.label)-2)
}

func (l *Library) answer(msg tea.Msg) tea.Cmd {
	q, page := l.question, l.page()
	if q.choice != nil {
		picked := q.choice.Update(msg, page)
		if picked != screen.Undecided {
			l.question = nil
		}
		if picked == 0 {
			return q.then("")
		}
		return nil
	}
	switch typed := strings.TrimSpace(q.input.Text()); {
	case screen.Pressed(msg, screen.KeyBack):
		l.question = nil
		q.input.Set("")
	case screen.Pressed(msg, screen.KeyEnter):
		if l.question = nil; q.then != nil && typed != "" {
			return q.then(typed)
		}
	case q.then == nil && l.list.Update(msg, len(l.matching), page.Height-1):
	default:
		q.input.Update(msg)
	}
	l.narrow()
	return nil
}
