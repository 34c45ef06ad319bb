//go:build unix

package e2e

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	vt "charm.land/cvt"
	"github.com/creack/pty"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// patience is how long a test waits for a screen. It is generous because a pass never waits it out.
const patience = 30 * time.Second

// The keys that have no letter. Esc is sent in the kitty form, which cannot be taken for the start
// of the next key.
const (
	enter, tab, esc, backspace = "\r", "\t", "\x1b[27u", "\x7f"
	up, down, right, left      = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	home, end                  = "\x1b[H", "\x1b[F"
	pageUp, pageDown           = "\x1b[5~", "\x1b[6~"
	ctrlC                      = "\x03"
)

// A terminal is the program running in a window.
type terminal struct {
	t   testing.TB
	cmd *exec.Cmd
	pty *os.File
	// began is when the program was launched.
	began time.Time
	// changed gets a token whenever the program has written, and exited is closed once it has ended
	// and all that it wrote has been read.
	changed, exited chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	// shown is the way into the emulator.
	shown   io.Writer
	written strings.Builder
	// maker, if set, answers in the emulator's place, and heard is how much of the output it has been through.
	maker *maker
	heard int
}

// launch runs the program at 80×24 with its data in dir.
func launch(t testing.TB, dir string, args ...string) *terminal {
	t.Helper()
	return launchSized(t, dir, 80, 24, args...)
}

func launchSized(t testing.TB, dir string, width, height int, args ...string) *terminal {
	t.Helper()
	return launchCommand(t, command(dir, args...), width, height)
}

func command(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command(binary, args...)
	cmd.Env = []string{"BACKRANK_HOME=" + dir, "TERM=xterm-256color", "COLORTERM=truecolor", "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH")}
	return cmd
}

func launchCommand(t testing.TB, cmd *exec.Cmd, width, height int) *terminal {
	t.Helper()
	return launchIn(t, nil, cmd, width, height)
}

func launchIn(t testing.TB, m *maker, cmd *exec.Cmd, width, height int) *terminal {
	t.Helper()
	emulator, began := vt.NewEmulator(width, height), time.Now()
	master, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
	if err != nil {
		t.Fatal(err)
	}
	term := &terminal{
		t: t, cmd: cmd, pty: master, emulator: emulator, began: began, maker: m,
		shown:   transform.NewWriter(emulator, runes.Map(withStandIn)),
		changed: make(chan struct{}, 1), exited: make(chan struct{}),
	}
	go func() { // the emulator's answers to the program's questions
		if m == nil {
			_, _ = io.Copy(master, term.emulator)
		}
		_, _ = io.Copy(io.Discard, term.emulator)
	}()
	go func() {
		_, _ = io.Copy(term, master) // it ends with an error when the program does
		_ = cmd.Wait()
		close(term.exited)
	}()
	t.Cleanup(func() {
		term.kill()
		_ = master.Close()
		_ = term.emulator.InputPipe().(io.Closer).Close()
	})
	return term
}

// Write takes the program's output.
func (term *terminal) Write(output []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	term.written.Write(output)
	term.answer()
	select {
	case term.changed <- struct{}{}:
	default:
	}
	return term.shown.Write(output)
}

// screen returns the text in the window.
func (term *terminal) screen() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.emulator.String()
}

// output returns every byte that the program has written.
func (term *terminal) output() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.written.String()
}

// send types keys.
func (term *terminal) send(keys ...string) {
	term.t.Helper()
	if _, err := term.pty.WriteString(strings.Join(keys, "")); err != nil {
		term.t.Fatal(err)
	}
}

// enterLines types each line and presses Enter.
func (term *terminal) enterLines(lines ...string) {
	term.t.Helper()
	term.send(strings.Join(lines, enter), enter)
}

// until waits for a screen that passes the test.
func (term *terminal) until(what string, passes func(screen string) bool) {
	term.t.Helper()
	deadline := time.After(patience)
	for !passes(term.screen()) {
		select {
		case <-term.changed:
		case <-deadline:
			term.t.Fatalf("waited in vain for %s:\n%s", what, term.screen())
		}
	}
}

// waitFor waits until all the phrases are on the screen at once. Any run of spaces matches any other.
func (term *terminal) waitFor(phrases ...string) {
	term.t.Helper()
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	term.until(fmt.Sprintf("%q", phrases), func(screen string) bool {
		for _, phrase := range phrases {
			if !strings.Contains(squeeze(screen), squeeze(phrase)) {
				return false
			}
		}
		return true
	})
}

// waitForExit waits for the program to end and returns its status.
func (term *terminal) waitForExit() int {
	term.t.Helper()
	select {
	case <-term.exited:
	case <-time.After(patience):
		term.t.Fatalf("the program is still running:\n%s", term.screen())
	}
	return term.cmd.ProcessState.ExitCode()
}

// kill ends the program without warning.
func (term *terminal) kill() {
	_ = term.cmd.Process.Kill() // it may have ended already
	<-term.exited
}

var fileLetters = regexp.MustCompile(`\b(a +b +c +d|h +g +f +e)\b`)

// cellOf finds a square's cell by the coordinates drawn around the board.
func (term *terminal) cellOf(square string) (x, y int) {
	term.t.Helper()
	term.until("the whole board", fileLetters.MatchString)
	rows := strings.Split(term.screen(), "\n")
	for below, row := range rows {
		if !fileLetters.MatchString(row) {
			continue
		}
		firstFile := len(row) - len(strings.TrimLeft(row, " "))
		for y := below - 1; y >= 0; y-- {
			if label := strings.TrimLeft(rows[y], " "); strings.HasPrefix(label, square[1:]) && len(rows[y])-len(label) < firstFile {
				return strings.Index(row, square[:1]), y
			}
		}
	}
	term.t.Fatalf("no square %s on the screen:\n%s", square, term.screen())
	return 0, 0
}

// clickAt presses and releases the left button on a cell.
func (term *terminal) clickAt(x, y int) {
	term.t.Helper()
	term.send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%d;%dm", x+1, y+1, x+1, y+1))
}

// click clicks each square in turn.
func (term *terminal) click(squares ...string) {
	term.t.Helper()
	for _, square := range squares {
		term.clickAt(term.cellOf(square))
	}
}

// drag carries a piece between two squares with the button held.
func (term *terminal) drag(from, to string) {
	term.t.Helper()
	x, y := term.cellOf(from)
	toX, toY := term.cellOf(to)
	term.send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<32;%d;%dM\x1b[<0;%d;%dm", x+1, y+1, toX+1, toY+1, toX+1, toY+1))
}
