package cli

import (
	"os"
	"strings"
	"testing"
)

// TestMain keeps a test that names no folder out of the developer's own games and progress.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "backrank")
	if err == nil {
		err = os.Setenv("BACKRANK_HOME", home)
	}
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	m.Run()
}

// A result is what a command line printed and returned.
type result struct {
	stdout, stderr string
	status         int
}

// runWith runs a command line with that standard input. Set BACKRANK_HOME first if it stores anything.
func runWith(stdin string, args ...string) result {
	var stdout, stderr strings.Builder
	status := Run(args, strings.NewReader(stdin), &stdout, &stderr)
	return result{stdout.String(), stderr.String(), status}
}

// mustRun returns the output of a command line that succeeds.
func mustRun(t *testing.T, args ...string) string {
	t.Helper()
	r := runWith("", args...)
	if r.status != exitDone {
		t.Fatalf("%q: status %d: %s", args, r.status, r.stderr)
	}
	return r.stdout
}

// mustRefuse checks that a command line fails with that status and one line that names the cause.
func mustRefuse(t *testing.T, status int, cause string, args ...string) {
	t.Helper()
	r := runWith("", args...)
	if r.status != status || r.stdout != "" || !strings.Contains(r.stderr, cause) || strings.Count(r.stderr, "\n") != 1 {
		t.Errorf("%q: want status %d and one line with %q, got %+v", args, status, cause, r)
	}
}

func TestUsageErrors(t *testing.T) {
	mustRefuse(t, exitUsage, "did you mean show?", "shoe")
	mustRefuse(t, exitUsage, "unknown flag: --colour", "show", "--colour")
	mustRefuse(t, exitUsage, "backrank perft DEPTH", "perft")
	mustRefuse(t, exitUsage, "backrank show", "show", "518")
	mustRefuse(t, exitUsage, "unknown command", "completion", "cmd")
}

func TestRefusedValues(t *testing.T) {
	mustRefuse(t, exitRefused, "whole number", "show", "--seed", "soon")
	mustRefuse(t, exitRefused, "0 to 959", "show", "--number", "960")
	mustRefuse(t, exitRefused, "both bishops are on dark squares", "show", "--rank", "BNBQRKRN")
	mustRefuse(t, exitRefused, "give only one", "show", "--number", "1", "--rank", "RNBQKBNR")
	mustRefuse(t, exitRefused, "lacks its pieces", "show", "--fen", "")
	mustRefuse(t, exitRefused, "no variant", "show", "--variant", "atomic")
	mustRefuse(t, exitRefused, "Black's move 1: e4 is illegal", "show", "--moves", "e4 e4")
	mustRefuse(t, exitRefused, "over before a3", "show", "--moves", "f3 e5 g4 Qh4 a3")
	mustRefuse(t, exitRefused, "depth", "perft", "deep")
	mustRefuse(t, exitRefused, "-12 is below zero", "perft", "-12")
}

func TestRefusalsCarryNoEscapeCodes(t *testing.T) {
	for _, flag := range []string{"--moves", "--fen", "--rank", "--number", "--variant", "--\x1b[2J"} {
		if r := runWith("", "show", flag, "\x1b[31me4"); r.status == exitDone || strings.Contains(r.stderr, "\x1b") {
			t.Errorf("%s: %+v", flag, r)
		}
	}
}

func TestVersionAndHelp(t *testing.T) {
	if got := mustRun(t, "--version"); !strings.HasPrefix(got, "backrank ") {
		t.Errorf("version: %q", got)
	}
	if got := mustRun(t, "--help"); !strings.Contains(got, "castle") {
		t.Errorf("help: %q", got)
	}
	if got := mustRun(t, "completion", "bash"); !strings.Contains(got, "backrank") {
		t.Errorf("completion: %.80q", got)
	}
}
