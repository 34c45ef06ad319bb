package tui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/screens/menu"
	"github.com/backrank/backrank/tui/internal/theme"
)

var keySuspend = screen.Bind("ctrl+z", "suspend")

// A router keeps the stack of screens, with the menu at the bottom, and does what is the same for
// them all: going from one to another, help, the window's size, the theme and quitting.
type router struct {
	env   *screen.Env
	host  session.Host
	stack []screen.Screen
	// width and height are the window's own, which may be below what env admits to.
	width, height int
	helping       bool
	// problem is shown over the screen until the next key.
	problem error
	// held is input that came while the top screen awaited a task.
	held []tea.Msg
	cmds []tea.Cmd
}

type shelled struct{ *screen.Shell }

func (s shelled) Init() tea.Cmd { s.Tell(s.Session.Arrive()); return nil }
func (s shelled) Update(msg tea.Msg) tea.Cmd {
	if msg == (screen.ReturnedMsg{}) {
		return s.Init()
	}
	s.Shell.Update(msg)
	return nil
}
func (s shelled) View() string      { return s.Screen().View() }
func (s shelled) Keys() screen.Keys { return s.AllKeys() }
func (s shelled) Typing() bool      { return s.HasText() }

func newRouter(host session.Host, terminal theme.Terminal, first route.Route) (*router, error) {
	host.Live = true
	env := &screen.Env{Theme: theme.New(host.Settings, terminal), Width: screen.MinWidth, Height: screen.MinHeight, Store: host.Store, Random: host.Random, Now: host.Now}
	r := &router{env: env, host: host, stack: []screen.Screen{menu.New(env)}, problem: errors.Join(host.Warnings...)}
	if _, isMenu := first.(route.Menu); first != nil && !isMenu {
		s, err := r.screenFor(first)
		if err != nil {
			return nil, err
		}
		r.stack = append(r.stack, s)
	}
	return r, nil
}

func (r *router) screenFor(to route.Route) (screen.Screen, error) {
	if !app.Serves(to) {
		return screenFor(r.env, to)
	}
	r.host.Settings = r.env.Theme.Settings
	s, err := app.Open(context.Background(), r.host.Fork(), to)
	if err != nil {
		return nil, err
	}
	return shelled{shellFor(r.env, s)}, nil
}

func (r *router) top() screen.Screen { return r.stack[len(r.stack)-1] }

func (r *router) tooSmall() bool { return r.width < screen.MinWidth || r.height < screen.MinHeight }

func (r *router) Init() tea.Cmd {
	r.cmds = append(r.cmds, r.top().Init(), tea.RequestBackgroundColor)
	return r.settle()
}

func (r *router) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case screen.NavigateMsg:
		r.cmds = append(r.cmds, r.navigate(msg))
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg:
		r.cmds = append(r.cmds, r.input(msg))
	case tea.WindowSizeMsg:
		r.width, r.height = msg.Width, msg.Height
		r.env.Width, r.env.Height = max(msg.Width, screen.MinWidth), max(msg.Height, screen.MinHeight)
		if r.tooSmall() {
			r.cmds = append(r.cmds, r.broadcast(screen.SuspendingMsg{}))
		}
	case tea.BackgroundColorMsg:
		terminal := r.env.Theme.Terminal
		terminal.Dark = msg.IsDark()
		r.env.Theme = theme.New(r.env.Theme.Settings, terminal)
	default:
		r.cmds = append(r.cmds, r.broadcast(msg))
	}
	return r, r.settle()
}

func (r *router) settle() tea.Cmd {
	for acted := true; acted; {
		acted = false
		if top, ok := r.top().(shelled); ok {
			for _, reply := range top.Requests() {
				acted = true
				r.helping = r.helping || reply.Show == session.ShowHelp
				switch {
				case app.Serves(reply.Go):
					app.Follow(r.host, top.Session, reply)
				case reply.Open != nil:
					r.cmds = append(r.cmds, r.navigate(screen.NavigateMsg{Close: reply.Close, Screen: shelled{shellFor(r.env, reply.Open)}}))
				case reply.Go != nil || reply.Close:
					r.cmds = append(r.cmds, r.navigate(screen.NavigateMsg{Close: reply.Close, Route: reply.Go}))
				}
			}
		}
		if !acted && len(r.held) > 0 && !r.awaiting() {
			msg := r.held[0]
			r.held, acted = r.held[1:], true
			r.cmds = append(r.cmds, r.input(msg))
		}
	}
	cmds := r.cmds
	r.cmds = nil
	for _, s := range r.stack {
		if sh, ok := s.(shelled); ok {
			cmds = append(cmds, sh.Due())
		}
	}
	return tea.Batch(cmds...)
}

func (r *router) awaiting() bool {
	top, ok := r.top().(shelled)
	return ok && top.Session.Core().Awaited() != ""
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
	case r.awaiting():
		r.held = append(r.held, msg)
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
		if opened, r.problem = r.screenFor(msg.Route); r.problem != nil {
			return nil
		}
	}
	r.closeAbove(max(keep, 1))
	if opened == nil {
		r.host.Games.Wait()
		return r.top().Update(screen.ReturnedMsg{})
	}
	r.stack = append(r.stack, opened)
	return opened.Init()
}

func (r *router) close() { r.closeAbove(0) }

func (r *router) closeAbove(keep int) {
	for _, s := range slices.Backward(r.stack[keep:]) {
		if sh, ok := s.(shelled); ok {
			sh.Session.Close()
		} else if closer, ok := s.(screen.Closer); ok {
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
