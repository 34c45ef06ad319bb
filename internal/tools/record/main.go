package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	vt "charm.land/cvt"
	"github.com/creack/pty"

	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/store"
)

const (
	columns, rows = 120, 40
	// quiet is how long the program must be silent before its screen counts as finished.
	quiet    = 150 * time.Millisecond
	patience = 30 * time.Second
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: record PROGRAM > FILE.svg")
		os.Exit(2)
	}
	var f film
	for _, s := range scenes {
		if err := s.shoot(os.Args[1], &f); err != nil {
			fmt.Fprintln(os.Stderr, "record:", err)
			os.Exit(1)
		}
	}
	fmt.Print(f.svg())
}

// A scene is one run of the program.
type scene struct {
	args  []string
	shots []shot
}

// A shot types keys, waits for a phrase, and holds the screen for some seconds.
type shot struct {
	keys, phrase string
	seconds      float64
}

func (s scene) shoot(program string, f *film) error {
	home, err := os.MkdirTemp("", "backrank")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	// Or a shot would catch a piece on its way.
	if err := store.At(home).ChangeSettings(func(s *settings.Settings) { s.LessMotion = true }); err != nil {
		return err
	}
	cmd := exec.Command(program, s.args...)
	cmd.Env = []string{"BACKRANK_HOME=" + home, "TERM=xterm-256color", "COLORTERM=truecolor", "LANG=C.UTF-8"}
	keyboard, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: columns, Rows: rows})
	if err != nil {
		return err
	}
	defer func() { _, _, _ = cmd.Process.Kill(), cmd.Wait(), keyboard.Close() }()

	terminal := vt.NewEmulator(columns, rows)
	go func() { _, _ = io.Copy(keyboard, terminal) }() // the terminal's answers to the program's questions
	output := chunks(keyboard)
	for _, shot := range s.shots {
		if _, err := keyboard.WriteString(shot.keys); err != nil {
			return err
		}
		if err := settle(terminal, output, shot.phrase); err != nil {
			return err
		}
		f.add(terminal, shot.seconds)
	}
	return nil
}

func chunks(r io.Reader) <-chan []byte {
	output := make(chan []byte)
	go func() {
		for {
			chunk := make([]byte, 1<<16)
			n, err := r.Read(chunk)
			if err != nil {
				return
			}
			output <- chunk[:n]
		}
	}()
	return output
}

// settle feeds the terminal until the program is quiet with the phrase on its screen.
func settle(terminal *vt.Emulator, output <-chan []byte, phrase string) error {
	deadline := time.After(patience)
	for {
		select {
		case chunk := <-output:
			_, _ = terminal.Write(chunk) // an emulator takes anything
		case <-time.After(quiet):
			if strings.Contains(terminal.String(), phrase) {
				return nil
			}
		case <-deadline:
			return fmt.Errorf("%q never appeared:\n%s", phrase, terminal.String())
		}
	}
}
