//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/store"
)

func (term *terminal) openSettings() {
	term.t.Helper()
	term.waitFor("Settings")
	term.send("s")
	term.waitFor("Board size")
}

func TestSettingsShowAtOnceAndOutliveARestart(t *testing.T) {
	dir := t.TempDir()
	term := launch(t, dir)
	term.openSettings()
	term.waitFor("╺╋╸")
	term.send(right, down, down, left)
	term.waitFor("Theme slate", "‹ letters ›", "▸ letters")
	term.send(end, enter, "/no/such/engine", enter)
	term.waitFor("no program to run at /no/such/engine")
	term.send(ctrlC)
	term.waitForExit()

	want := settings.Default()
	want.Theme, want.Pieces = settings.ThemeSlate, settings.PiecesLetters
	if got, warnings := store.At(dir).LoadSettings(); got != want || warnings != nil {
		t.Errorf("saved %+v, %v", got, warnings)
	}
	term = launch(t, dir)
	term.openSettings()
	term.waitFor("‹ slate ›", "N N")
	term.send(backspace)
	term.waitFor("‹ walnut ›")
}

func TestWrongSettingIsNamedWithItsLine(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "config.toml"), []byte("bell = true\ntheme = 'pink'\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	launch(t, dir).waitFor("2:", `"pink"`, "walnut")
}

func TestPlainTerminalsGetNoColourAndOnlyASCII(t *testing.T) {
	cmd := exec.Command(binary)
	cmd.Env = []string{"BACKRANK_HOME=" + t.TempDir(), "TERM=xterm-256color", "NO_COLOR=1", "LC_ALL=en_GB.ISO-8859-1"}
	term := launchCommand(t, cmd, 120, 40)
	term.openSettings()
	term.waitFor("(_K_)", "(#k#)")
	if i := strings.IndexFunc(term.output(), func(r rune) bool { return r > unicode.MaxASCII }); i >= 0 {
		t.Errorf("not ASCII: %.20q", term.output()[i:])
	}
	if colour := regexp.MustCompile(`\x1b\[(\d+;)*(3[0-8]|4[0-8]|9[0-7])(;\d+)*m`).FindString(term.output()); colour != "" {
		t.Errorf("a colour: %q", colour)
	}
}
