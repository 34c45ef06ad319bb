package learners_test

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/screens/learners"
	"github.com/backrank/backrank/tui/internal/theme"
)

func TestAddingRenamingAndRemoving(t *testing.T) {
	env := &screen.Env{
		Theme: theme.New(settings.Default(), theme.Terminal{UTF8: true}), Store: store.At(t.TempDir()),
		Width: screen.MinWidth, Height: screen.MinHeight,
	}
	current := store.DefaultLearner
	for _, turn := range []struct{ keys, wantShown, wantCurrent string }{
		{"rZed\r", "✓ Zed", "Zed"},
		{"aAda?\r", "", "Ada?"},
		{"rzed\r", `already a learner called "Zed"`, "Ada?"},
		{"a \r", "needs a name", "Ada?"},
		{"dn", "✓ Ada?", "Ada?"},
		{"dy", "Ada? has been removed", "Zed"},
		{"dy", "✓ Player", "Player"},
	} {
		s := learners.New(env, current, func(name string) { current = name })
		for _, r := range turn.keys {
			if r == '\r' {
				s.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
			} else {
				s.Update(tea.KeyPressMsg{Code: r, Text: string(r)})
			}
		}
		stored, err := env.Store.Learner("")
		if view := ansi.Strip(s.View()); !strings.Contains(view, turn.wantShown) || current != turn.wantCurrent || stored.Name != current {
			t.Fatalf("after %q the learner is %q, stored %q (%v), want %q and %q in\n%s",
				turn.keys, current, stored.Name, err, turn.wantCurrent, turn.wantShown, view)
		}
	}
}
