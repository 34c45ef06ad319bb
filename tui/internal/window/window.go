package window

import (
	"bytes"
	"context"
	"os"
	"sync"
	"sync/atomic"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/tui/internal/graphics"
)

// A Frame is all that the window should show.
type Frame struct {
	// Text is styled lines, in which tokens stand for the patches.
	Text    string
	Patches graphics.Index
	Device
	// Synchronised says that the terminal can hold a frame back until it is whole.
	Synchronised bool
}

// A Device is what a frame is drawn for. When it changes, everything is drawn again.
type Device struct {
	Width, Height int
	Profile       colorprofile.Profile
	graphics.Abilities
}

// A Window is the output to give to Bubble Tea. It draws only after Bubble Tea has cleared the
// alternate screen, which happens at the start, on resuming and on a resize, and until it leaves that screen.
type Window struct {
	*os.File

	latest atomic.Pointer[Frame]
	// cleared is set while the screen is ours to draw on, and doubted if it may have lost pictures.
	cleared, doubted atomic.Bool
	due              chan struct{}

	// mu guards the painter, and keeps writes whole.
	mu      sync.Mutex
	painter painter
}

// New returns a window on a terminal.
func New(terminal *os.File) *Window { return &Window{File: terminal, due: make(chan struct{}, 1)} }

// Show has a frame drawn, and does not wait. If the terminal is slow, frames are skipped.
func (w *Window) Show(f Frame) {
	w.latest.Store(&f)
	w.wake()
}

// Resized holds frames back until Bubble Tea has cleared the screen.
func (w *Window) Resized() { w.cleared.Store(false) }

// Doubt has the next frame drawn whole, with its pictures sent again.
func (w *Window) Doubt() { w.doubted.Store(true) }

func (w *Window) wake() {
	select {
	case w.due <- struct{}{}:
	default:
	}
}

// Run draws frames until the context ends.
func (w *Window) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-w.due:
			w.drawAlone()
		}
	}
}

func (w *Window) drawAlone() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.draw()
}

func (w *Window) draw() {
	if f := w.latest.Load(); f != nil && w.cleared.Load() && w.painter.paint(w.File, *f, w.doubted.Swap(false)) {
		w.wake()
	}
}

// Write passes on what Bubble Tea writes, and takes note of what that does to the screen.
func (w *Window) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	left := bytes.Contains(p, []byte(ansi.ResetModeAltScreenSaveCursor))
	if left || bytes.Contains(p, []byte(ansi.EraseEntireScreen)) {
		w.painter.forget(w.File)
		w.cleared.Store(!left)
		defer w.draw()
	}
	return w.File.Write(p)
}

// WriteString keeps a string from going round Write.
func (w *Window) WriteString(s string) (int, error) { return w.Write([]byte(s)) }
