package uci

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine/search"
)

func TestWhatAnEngineStartedEndsWithIt(t *testing.T) {
	c := startFake(t, "parent")
	if _, err := c.Search(t.Context(), classical(search.Limits{Depth: 1}), nil); !errors.Is(err, ErrCrashed) {
		t.Errorf("got %v", err)
	}
	// This engine's name is its child's process id. A zombie has ended, and only awaits init.
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if status, err := os.ReadFile("/proc/" + c.Name() + "/status"); err != nil || strings.Contains(string(status), "zombie") {
			return
		}
	}
	t.Error("the engine's child is still running")
}
