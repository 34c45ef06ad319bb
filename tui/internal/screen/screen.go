package screen

import (
	"math/rand/v2"
	"reflect"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/tui/internal/theme"
)

// The smallest window in which screens are drawn. In a smaller one they get no input either.
const (
	MinWidth  = 80
	MinHeight = 24
)

// An Env is what all screens share. The theme and size can change between any two calls.
type Env struct {
	Theme theme.Theme
	Store *store.Store
	// Random is for Update only: a command needs a source of its own, seeded from this one.
	Random *rand.Rand
	Now    func() time.Time
	// Width and Height are never below the minimum.
	Width, Height int
}

// A Screen is one page of the program. Screens form a stack. Keys, clicks and pastes go to the top
// one; every other message goes to them all, so a screen must know its own replies from another's.
type Screen interface {
	Init() tea.Cmd
	Update(msg tea.Msg) tea.Cmd
	View() string
	Keys() Keys
}

// A Closer is a Screen with something to stop or save when it is left or the program ends.
type Closer interface{ Close() }

// A Typist is a Screen that sometimes wants "?" as text and not as the key for help.
type Typist interface{ Typing() bool }

// ReturnedMsg goes to a screen when it is on top again.
type ReturnedMsg struct{}

// SuspendingMsg goes to every screen before Ctrl-Z stops the program.
type SuspendingMsg struct{}

// A NavigateMsg asks the router to close the top screen, to open another, or both.
type NavigateMsg struct {
	Close  bool
	Route  route.Route
	Screen Screen
}

func (msg NavigateMsg) send() tea.Msg { return msg }

func navigate(msg NavigateMsg) tea.Cmd { return msg.send }

// Navigation recognises a command that only navigates. The router acts on one at once: left to run
// in the background, it would lose a race with a quick typist's next key.
func Navigation(cmd tea.Cmd) (NavigateMsg, bool) {
	if cmd == nil || reflect.ValueOf(cmd).Pointer() != reflect.ValueOf(NavigateMsg{}.send).Pointer() {
		return NavigateMsg{}, false
	}
	return cmd().(NavigateMsg), true
}

// Go opens a route over this screen. If it cannot be opened, the router says why.
func Go(to route.Route) tea.Cmd { return navigate(NavigateMsg{Route: to}) }

// Replace opens a route in place of this screen.
func Replace(to route.Route) tea.Cmd { return navigate(NavigateMsg{Close: true, Route: to}) }

// Push opens a screen that has no route over this one.
func Push(s Screen) tea.Cmd { return navigate(NavigateMsg{Screen: s}) }

// Back closes this screen. The menu is always underneath.
func Back() tea.Cmd { return navigate(NavigateMsg{Close: true}) }
