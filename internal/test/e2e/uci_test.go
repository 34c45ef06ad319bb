//go:build unix

package e2e

import (
	"os/exec"
	"testing"
)

func TestPythonChessDrivesTheEngine(t *testing.T) {
	if exec.Command("python3", "-c", "import chess.engine").Run() != nil {
		t.Skip("python-chess is not installed")
	}
	if output, err := exec.Command("python3", "testdata/client.py", binary, "uci").CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
