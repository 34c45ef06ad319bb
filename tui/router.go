package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

var keySuspend = screen.Bind("ctrl+z", "suspend")

// A router keeps the stack of screens, with the menu at the bottom, and does what is the same for
// them all: going from one to another, help, the window's size, the theme and quitting.
type router struct {
	env   *screen.Env
	host  session.Host
	stack []*screen.Shell
	// width and height are the window's own, which may be below what env admits to.
	width, height int
	helping       bool
	// warnings are shown over the screen until the next key.
	warnings []error
	// held is input that came while the top screen awaited a task.
	held []tea.Msg
	cmds []tea.Cmd
}

func newRouter(ctx context.Context, host session.Host, terminal theme.Terminal, first route.Route) (*router, error) {
	host.Live = true
	env := &screen.Env{Theme: theme.New(host.Settings, terminal), Width: screen.MinWidth, Height: screen.MinHeight}
	r := &router{env: env, host: host, warnings: host.Warnings}
	routes := []route.Route{route.Menu{}}
	if first != nil && !route.IsMenu(first) {
		routes = append(routes, first)
	}
	for _, to := range routes {
		s, err := app.Open(ctx, host.Fork(), to)
		if err != nil {
			return nil, err
		}
		r.stack = append(r.stack, shellFor(env, s))
	}
	return r, nil
}

func (r *router) top() *screen.Shell { return r.stack[len(r.stack)-1] }

func (r *router) awaiting() bool { return r.top().Session.Core().Awaited() != "" }

func (r *router) tooSmall() bool { return r.width < screen.MinWidth || r.height < screen.MinHeight }

func (r *router) Init() tea.Cmd {
	r.top().Tell(r.top().Session.Arrive())
	return tea.Batch(r.settle(), tea.RequestBackgroundColor)
}

func (r *router) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg:
		r.input(msg)
	case tea.WindowSizeMsg:
		r.width, r.height = msg.Width, msg.Height
		r.env.Width, r.env.Height = max(msg.Width, screen.MinWidth), max(msg.Height, screen.MinHeight)
		if r.tooSmall() {
			r.broadcast(screen.SuspendingMsg{})
		}
	case tea.BackgroundColorMsg:
		terminal := r.env.Theme.Terminal
		terminal.Dark = msg.IsDark()
		r.useTerminal(terminal)
	case screen.ResultMsg:
		r.finish(msg)
	default:
		r.broadcast(msg)
	}
	return r, r.settle()
}

func (r *router) useTerminal(terminal theme.Terminal) {
	r.env.Theme = theme.New(r.host.Settings, terminal)
}

func (r *router) broadcast(msg tea.Msg) {
	for _, sh := range r.stack {
		sh.Update(msg)
	}
}

// finish gives a task's result to its screen. If that has closed, a write that failed is told on the top one.
func (r *router) finish(msg screen.ResultMsg) {
	if slices.Contains(r.stack, msg.To) {
		msg.To.Update(msg)
	} else if reply, _ := msg.Result(); screen.NoticeOf(reply).Tone >= session.Warning {
		r.top().Notice = screen.NoticeOf(reply)
	}
}

func (r *router) input(msg tea.Msg) {
	_, pressed := msg.(tea.KeyPressMsg)
	_, clicked := msg.(tea.MouseClickMsg)
	switch top := r.top(); {
	case screen.Pressed(msg, screen.KeyQuit):
		r.cmds = append(r.cmds, tea.Quit)
	case screen.Pressed(msg, keySuspend):
		r.broadcast(screen.SuspendingMsg{})
		r.cmds = append(r.cmds, tea.Suspend)
	case r.tooSmall():
	case top.Stalled() && screen.Pressed(msg, screen.KeyBack):
		r.held = nil
		top.Session.Core().Cancel(session.Awaiting)
	case r.awaiting():
		r.held = append(r.held, msg)
	case r.helping || r.warnings != nil:
		if pressed || clicked {
			r.helping, r.warnings = false, nil
		}
	case screen.Pressed(msg, screen.KeyHelp) && !top.HasText():
		top.Run(session.Help)
	default:
		top.Update(msg)
	}
}

// settle does what the top screen has asked for, then passes on any input that was held for it, and
// returns all the work that has fallen due.
func (r *router) settle() tea.Cmd {
	for {
		if reply, ok := r.top().Request(); ok {
			r.act(reply)
		} else if len(r.held) > 0 && !r.awaiting() {
			msg := r.held[0]
			r.held = r.held[1:]
			r.input(msg)
		} else {
			break
		}
	}
	cmds := r.cmds
	r.cmds = nil
	for _, sh := range r.stack {
		cmds = append(cmds, sh.Due())
	}
	return tea.Batch(cmds...)
}

func (r *router) act(reply session.Reply) {
	if reply.Settings != nil {
		r.host.Settings = *reply.Settings
		r.env.Theme = theme.New(r.host.Settings, r.env.Theme.Terminal)
	}
	switch {
	case reply.Show == session.ShowHelp:
		r.helping = true
	case route.IsMenu(reply.Go):
		r.closeAbove(1)
		r.top().Answer(r.top().Session.Arrive())
	case reply.Go != nil:
		app.Follow(r.host, r.top().Session, reply)
	case reply.Open != nil:
		if reply.Close {
			r.closeAbove(len(r.stack) - 1)
		}
		r.stack = append(r.stack, shellFor(r.env, reply.Open))
		r.top().Tell(reply.Open.Arrive())
	case reply.Close && len(r.stack) == 1:
		r.cmds = append(r.cmds, tea.Quit)
	case reply.Close:
		r.closeAbove(len(r.stack) - 1)
		r.top().Answer(r.top().Session.Arrive())
		r.top().Tell(session.Reply{Text: reply.Text, Tone: reply.Tone, Err: reply.Err})
	}
}

func (r *router) closeAbove(keep int) {
	for _, sh := range slices.Backward(r.stack[keep:]) {
		r.cmds = append(r.cmds, sh.Close())
	}
	r.stack = slices.Delete(r.stack, keep, len(r.stack))
}

func (r *router) View() tea.View {
	view := tea.NewView(r.env.Theme.Fold(r.frame()))
	view.AltScreen, view.MouseMode, view.WindowTitle = true, tea.MouseModeCellMotion, "Backrank"
	return view
}

func (r *router) frame() string {
	switch t := r.env.Theme; {
	case r.width == 0 || r.height == 0:
		return ""
	case r.tooSmall():
		need := fmt.Sprintf("Backrank needs %d×%d, and this window is %d×%d.", screen.MinWidth, screen.MinHeight, r.width, r.height)
		return strings.Join(screen.Block(screen.Wrap(t.Warn, need, r.width), r.width, r.height), "\n")
	case r.warnings != nil:
		var lines []string
		for _, warning := range r.warnings {
			lines = append(lines, screen.Refusal(warning).Lines(t, screen.MinWidth-16)...)
		}
		return r.env.Dialog(r.top().Screen().View(), lines)
	case r.helping:
		return r.env.Help(r.top().Screen().View(), r.top().AllKeys())
	}
	return r.top().Screen().View()
}
