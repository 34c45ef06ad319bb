//go:build unix

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	// The test cache follows imports, and would not otherwise see that the program has changed.
	"github.com/backrank/backrank/internal/cli"
	_ "github.com/backrank/backrank/internal/cli"
)

// binary is the program, built once for all the tests.
var binary string

func TestMain(m *testing.M) { os.Exit(buildAndRun(m)) }

func buildAndRun(m *testing.M) int {
	dir, err := os.MkdirTemp("", "backrank-e2e")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer os.RemoveAll(dir)
	runtime.KeepAlive(cli.Run) // with the program linked in, a change to it voids the cached results
	binary = filepath.Join(dir, "backrank")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, "../../..").CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "%v\n%s", err, output)
		return 1
	}
	return m.Run()
}
