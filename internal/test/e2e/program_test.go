//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"
)

// wantRestored checks that every mode that was set has been reset, and that the terminal echoes again.
func (t *terminal) wantRestored() {
	t.t.Helper()
	output := t.output()
	for mode, setting := range map[string][2]string{"1049": {"h", "l"}, "1002": {"h", "l"}, "2004": {"h", "l"}, "25": {"l", "h"}} {
		if strings.LastIndex(output, "\x1b[?"+mode+setting[0]) > strings.LastIndex(output, "\x1b[?"+mode+setting[1]) {
			t.t.Errorf("mode %s was left changed", mode)
		}
	}
	master, slave, err := pty.Open()
	if err != nil {
		t.t.Fatal(err)
	}
	defer master.Close()
	defer slave.Close()
	fresh, _ := term.GetState(master.Fd())
	if left, err := term.GetState(t.pty.Fd()); err == nil && *left != *fresh {
		t.t.Errorf("the terminal was left as %+v", left)
	}
}

func TestEveryWayOutRestoresTheTerminalAndKeepsTheGame(t *testing.T) {
	signal := func(s os.Signal) func(*terminal) {
		return func(term *terminal) { _ = term.cmd.Process.Signal(s) }
	}
	for name, leave := range map[string]func(*terminal){
		"ctrl+c":  func(term *terminal) { term.send(ctrlC) },
		"menu":    func(term *terminal) { term.send(esc, enter, "q") },
		"SIGINT":  signal(syscall.SIGINT),
		"SIGTERM": signal(syscall.SIGTERM),
		"SIGHUP":  signal(syscall.SIGHUP),
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			term := launch(t, dir, "play", "--setup", "playstart", "--clock", "5")
			term.waitFor("Placing 1 of 8")
			term.enterLines("b", "a")
			term.waitFor("Placing 3 of 8")
			leave(term)
			if status := term.waitForExit(); status != 0 {
				t.Errorf("status %d", status)
			}
			term.wantRestored()

			term = launch(t, dir, "resume")
			term.waitFor("Placing 3 of 8", "wait for your first key")
			term.enterLines("g")
			term.waitFor("Placing 4 of 8")
		})
	}
}

func TestSuspendingHandsBackTheTerminalAndPauses(t *testing.T) {
	// Only a shell with job control lets a program stop itself.
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("no bash")
	}
	shell := exec.Command(bash, "--norc", "-i")
	shell.Env = []string{"BACKRANK_HOME=" + t.TempDir(), "TERM=xterm-256color", "PS1=shell>"}
	term := launchCommand(t, shell, 80, 24)
	term.enterLines(binary + " play --clock 5")
	term.waitFor("White to move")
	term.send("\x1a")
	term.waitFor("Stopped", "shell>")
	term.enterLines("fg")
	term.waitFor("Paused")
	term.send(ctrlC)
	term.waitFor("Stopped", "shell>")
}

func TestWithoutATerminalItSaysSo(t *testing.T) {
	for _, args := range [][]string{{}, {"play"}, {"learn"}} {
		cmd := exec.Command(binary, args...)
		cmd.Env = []string{"BACKRANK_HOME=" + t.TempDir()}
		if output, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(output), "--plain") {
			t.Errorf("%q: status %d: %s", args, cmd.ProcessState.ExitCode(), output)
		}
	}
}

func TestASmallWindowSaysWhatItNeeds(t *testing.T) {
	launchSized(t, t.TempDir(), 60, 20, "play").waitFor("needs 80×24", "60×20")
}

func TestOutsideUTF8AndColourTheScreenIsPlainASCII(t *testing.T) {
	cmd := exec.Command(binary, "play", "--variant", "mcrc", "--white-name", "Zoë 王", "--clock", "5")
	cmd.Env = []string{"BACKRANK_HOME=" + t.TempDir(), "TERM=xterm-256color", "LANG=C", "NO_COLOR=yes"}
	term := launchCommand(t, cmd, 120, 40)
	term.waitFor("White to move")
	term.send(tab, "?")
	term.waitFor("Any key closes")
	if output := term.output(); strings.ContainsFunc(output, func(r rune) bool { return r > 0x7f }) || strings.Contains(output, "8;5;") {
		t.Errorf("got %q", output)
	}
}

func TestAGameThatCannotBeSavedIsPrintedOnTheWayOut(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "games"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	term := launchSized(t, dir, 80, 60, "play", "--number", "0")
	term.waitFor("White to move")
	term.enterLines("e4", "resign", "y", "rematch", "d4")
	term.waitFor("Not saved", "d4")
	term.send(ctrlC)
	if status := term.waitForExit(); status != 1 {
		t.Errorf("status %d", status)
	}
	term.waitFor("1. e4 1-0", "1. d4 *", "printed above")
}
