//go:build unix

package e2e

import "testing"

func TestMenuOpensAndQuits(t *testing.T) {
	term := launch(t, t.TempDir())
	term.waitFor("Backrank", "New game")
	term.send(ctrlC)
	if status := term.waitForExit(); status != 0 {
		t.Errorf("status %d", status)
	}
}
