package testkit

import (
	"os/exec"
	"testing"
)

// Peer returns the path of a program to compare against, such as stockfish, and skips the test
// when it is not installed.
func Peer(tb testing.TB, name string) string {
	tb.Helper()
	// Debian installs games outside root's PATH.
	for _, candidate := range []string{name, "/usr/games/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	tb.Skipf("%s is not installed", name)
	return ""
}
