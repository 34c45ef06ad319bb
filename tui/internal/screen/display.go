package screen

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/theme"
)

// A Display draws one session, and turns into commands whatever input is its own.
type Display interface {
	// Handle reports whether it used a message. A key that it leaves runs the command that has that key.
	// Input comes only while the screen is on top, with each click as a [ClickMsg].
	Handle(msg tea.Msg) bool
	View() string
	// Keys is the help for what Handle uses. The commands bring their own.
	Keys() Keys
}

// A Listener is a screen that keeps something of its own in step with the session. It is told every
// reply, and an empty one whenever time may have changed things.
type Listener interface{ Told(reply session.Reply) }

// A Clock is a screen that must be drawn again after a while, or 0 for never.
type Clock interface{ NextFrame() time.Duration }

// A Typist is a screen that sometimes wants "?" as text and not as the key for help.
type Typist interface{ Typing() bool }

// SuspendingMsg goes to every screen before Ctrl-Z stops the program, and when the window becomes too small.
type SuspendingMsg struct{}

// The smallest window in which screens are drawn. In a smaller one they get no input either.
const (
	MinWidth  = 80
	MinHeight = 24
)

// An Env is what all screens share. It can change between any two calls.
type Env struct {
	Theme theme.Theme
	// Width and Height are never below the minimum.
	Width, Height int
	// Slide follows the stage's board from frame to frame. Where it is nil, nothing slides.
	Slide *board.Slide

	drawn board.Memo
}
