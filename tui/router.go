package tui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/screens/menu"
	"github.com/backrank/backrank/tui/internal/theme"
)

var keySuspend = screen.Bind("ctrl+z", "suspend")

// A router keeps the stack of screens, with the menu at the bottom, and does what is the same for
// them all: help, the window's size, the theme and quitting.
type router struct {
	env   *screen.Env
	stack []screen.Screen
	// width and height are the window's own, which may be below what env admits to.
	width, height int
	helping       bool
	// problem is shown over the screen until the next key.
	problem error
}

func newRouter(env *screen.Env, terminal theme.Terminal, first route.Route) (*router, error) {
	chosen, warnings := env.Store.LoadSettings()
	env.Theme, env.Width, env.Height = theme.New(chosen, terminal), screen.MinWidth, screen.MinHeight
	r := &router{env: env, stack: []screen.Screen{menu.New(env)}, problem: errors.Join(warnings...)}
	if _, isMenu := first.(route.Menu); first != nil && !isMenu {
		s, err := screenFor(env, first)
		if err != nil {
			return nil, err
		}
		r.stack = append(r.stack, s)
	}
	return r, nil
}

func (r *router) top() screen.Screen { return r.stack[len(r.stack)-1] }

func (r *router) tooSmall() bool { return r.width < screen.MinWidth || r.height < screen.MinHeight }

func (r *router) Init() tea.Cmd { return tea.Batch(r.top().Init(), tea.RequestBackgroundColor) }

func (r *router) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case screen.NavigateMsg:
		return r, r.navigate(msg)
	case screen.HelpMsg:
		r.helping = true
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg:
		return r, r.input(msg)
	case tea.WindowSizeMsg:
		r.width, r.height = msg.Width, msg.Height
		r.env.Width, r.env.Height = max(msg.Width, screen.MinWidth), max(msg.Height, screen.MinHeight)
	case tea.BackgroundColorMsg:
		terminal := r.env.Theme.Terminal
		terminal.Dark = msg.IsDark()
		r.env.Theme = theme.New(r.env.Theme.Settings, terminal)
	}
	return r, r.broadcast(msg)
}

func (r *router) broadcast(msg tea.Msg) tea.Cmd {
	var cmds []tea.Cmd
	for _, s := range r.stack {
		cmds = append(cmds, s.Update(msg))
	}
	return tea.Batch(cmds...)
}

func (r *router) input(msg tea.Msg) tea.Cmd {
	_, pressed := msg.(tea.KeyPressMsg)
	_, clicked := screen.Click(msg)
	typist, canType := r.top().(screen.Typist)
	switch {
	case screen.Pressed(msg, screen.KeyQuit):
		return tea.Quit
	case screen.Pressed(msg, keySuspend):
		return tea.Batch(r.broadcast(screen.SuspendingMsg{}), tea.Suspend)
	case r.tooSmall():
	case r.helping || r.problem != nil:
		if pressed || clicked {
			r.helping, r.problem = false, nil
		}
	case screen.Pressed(msg, screen.KeyHelp) && (!canType || !typist.Typing()):
		r.helping = true
	default:
		cmd := r.top().Update(msg)
		if navigation, ok := screen.Navigation(cmd); ok {
			return r.navigate(navigation)
		}
		return cmd
	}
	return nil
}

func (r *router) navigate(msg screen.NavigateMsg) tea.Cmd {
	opened, keep := msg.Screen, len(r.stack)
	if msg.Close {
		keep--
	}
	if _, isMenu := msg.Route.(route.Menu); isMenu {
		keep = 1
	} else if msg.Route != nil {
		if opened, r.problem = screenFor(r.env, msg.Route); r.problem != nil {
			return nil
		}
	}
	r.closeAbove(max(keep, 1))
	if opened == nil {
		return r.top().Update(screen.ReturnedMsg{})
	}
	r.stack = append(r.stack, opened)
	return opened.Init()
}

func (r *router) close() { r.closeAbove(0) }

func (r *router) closeAbove(keep int) {
	for _, s := range slices.Backward(r.stack[keep:]) {
		if closer, ok := s.(screen.Closer); ok {
			closer.Close()
		}
	}
	r.stack = slices.Delete(r.stack, keep, len(r.stack))
}

func (r *router) View() tea.View {
	view := tea.NewView(r.env.Theme.Fold(r.frame()))
	view.AltScreen, view.MouseMode, view.WindowTitle = true, tea.MouseModeCellMotion, "Backrank"
	return view
}

func (r *router) frame() string {
	t := r.env.Theme
	switch {
	case r.width == 0 || r.height == 0:
		return ""
	case r.tooSmall():
		need := fmt.Sprintf("Backrank needs %d×%d, and this window is %d×%d.", screen.MinWidth, screen.MinHeight, r.width, r.height)
		return strings.Join(screen.Block(screen.Wrap(t.Warn, need, r.width), r.width, r.height), "\n")
	case r.problem != nil:
		var lines []string
		for problem := range strings.Lines(r.problem.Error()) {
			lines = append(lines, screen.Refusal(errors.New(problem)).Lines(t, screen.MinWidth-16)...)
		}
		return r.env.Dialog(r.top().View(), lines)
	case r.helping:
		return r.env.Help(r.top().View(), r.top().Keys())
	}
	return r.top().View()
}
