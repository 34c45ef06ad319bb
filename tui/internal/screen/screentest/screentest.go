package screentest

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

// A Driver holds a shell in the smallest window, with no movement.
type Driver struct{ *screen.Shell }

// Host keeps its data in a folder of the test's, and waits for its lanes when the test ends.
func Host(t *testing.T) session.Host {
	host := session.NewHost(store.At(t.TempDir()), rand.New(rand.NewPCG(1, 0)))
	host.Settings.LessMotion, host.Live = true, true
	t.Cleanup(func() { _ = host.Finish(io.Discard) })
	return host
}

// Show opens a session's screen.
func Show[S session.Session](s S, build func(*screen.Shell, S) screen.Display) Driver {
	env := &screen.Env{Theme: theme.New(s.Core().Settings, theme.Terminal{UTF8: true}), Width: screen.MinWidth, Height: screen.MinHeight}
	d := Driver{screen.NewShell(env, s, build)}
	d.Tell(s.Arrive())
	d.Send()
	return d
}

// Send delivers messages, and finishes every task after each.
func (d Driver) Send(msgs ...tea.Msg) {
	for _, msg := range append([]tea.Msg{nil}, msgs...) {
		d.Update(msg)
		for tasks := d.Session.Tasks(); len(tasks) > 0; tasks = append(tasks[1:], d.Session.Tasks()...) {
			d.Update(screen.ResultMsg{To: d.Shell, Result: tasks[0]()})
		}
	}
}

// Type presses a key for each character, with Enter for a line feed.
func (d Driver) Type(text string) {
	for _, r := range text {
		if r == '\n' {
			d.Send(tea.KeyPressMsg{Code: tea.KeyEnter})
		} else {
			d.Send(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
}

// Text is what the screen shows, without its styles.
func (d Driver) Text() string { return ansi.Strip(d.Screen().View()) }

// Fits reports whether the screen stays inside its window.
func (d Driver) Fits() bool {
	lines := strings.Split(d.Screen().View(), "\n")
	return len(lines) <= d.Height && screen.Widest(lines) <= d.Width
}
