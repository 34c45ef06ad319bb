package learners_test

import (
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/tui/internal/screen/screentest"
	"github.com/backrank/backrank/tui/internal/screens/learners"
)

func TestAddingRenamingAndRemoving(t *testing.T) {
	host, current := screentest.Host(t), store.DefaultLearner
	for _, turn := range []struct{ keys, wantShown, wantCurrent string }{
		{"rZed\n", "✓ Zed", "Zed"},
		{"aAda?\n", "", "Ada?"},
		{"rzed\n", `already a learner called "Zed"`, "Ada?"},
		{"rzed\ndy", "A new name for Ada??", "Ada?"},
		{"a \n", "needs a name", "Ada?"},
		{"dn", "✓ Ada?", "Ada?"},
		{"dy", "Ada? has been removed", "Zed"},
		{"dy", "✓ Player", "Player"},
	} {
		d := screentest.Show(school.OpenLearners(host, route.Learners{Current: current}), learners.New)
		d.Type(turn.keys)
		current = *host.ChosenLearner
		stored, err := host.Store.Learner("")
		if view := d.Text(); !strings.Contains(view, turn.wantShown) || current != turn.wantCurrent || stored.Name != current {
			t.Fatalf("after %q the learner is %q, stored %q (%v), want %q and %q in\n%s",
				turn.keys, current, stored.Name, err, turn.wantCurrent, turn.wantShown, view)
		}
	}
}
