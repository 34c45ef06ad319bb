package tui

import (
	"context"
	"os"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/graphics"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/window"
)

// A program is the router on a real terminal. It finds out what that can draw, keeps moves sliding,
// and gives each frame to the window.
type program struct {
	router *router
	window *window.Window
	probe  *graphics.Probe
	// drawing ends when Bubble Tea has.
	drawing context.Context

	// modes is the view that Bubble Tea gets, which has nothing in it.
	modes tea.View
	// asked is when the terminal was last asked anything.
	asked                                    time.Time
	synchronised, blurred, sliding, quitting bool
}

type (
	slideMsg struct{}
	// unansweredMsg ends the wait for a terminal's answers on the way out.
	unansweredMsg struct{}
)

// answersWithin is how long the way out waits for an answer that would otherwise be typed into the shell.
const answersWithin = 500 * time.Millisecond

func newProgram(drawing context.Context, r *router) *program {
	p := &program{router: r, window: window.New(os.Stdout), drawing: drawing}
	p.probe = graphics.NewProbe(func(questions string) {
		p.asked = time.Now()
		_, _ = p.window.WriteString(questions) // a terminal that is gone gives no answer
	}, os.Getenv)
	r.env.Slide = &board.Slide{}
	return p
}

func (p *program) Init() tea.Cmd {
	p.probe.Start()
	draw := func() tea.Msg {
		p.window.Run(p.drawing)
		return nil
	}
	return tea.Batch(p.router.Init(), draw, p.show())
}

// filter takes the ticks of clocks and slides past Bubble Tea, which after any other message would
// poll for a new frame for half a second.
func (p *program) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg.(type) {
	case screen.TickMsg, slideMsg:
		_, cmd := p.Update(msg)
		return tea.BatchMsg{cmd}
	case tea.QuitMsg:
		if wait := answersWithin - time.Since(p.asked); p.probe.Pending() && wait > 0 {
			p.quitting = true
			return tea.BatchMsg{tea.Tick(wait, func(time.Time) tea.Msg { return unansweredMsg{} })}
		}
	}
	return msg
}

func (p *program) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	cmd, heard := p.probe.Hear(msg)
	if p.quitting {
		if _, late := msg.(unansweredMsg); late || !p.probe.Pending() {
			return p, tea.Quit
		}
		return p, nil
	}
	if !heard && !p.notice(msg) {
		_, cmd = p.router.Update(msg)
	}
	if terminal := p.router.env.Theme.Terminal; terminal.Abilities != p.probe.Abilities() {
		terminal.Abilities = p.probe.Abilities()
		p.router.useTerminal(terminal)
	}
	return p, tea.Batch(cmd, p.show())
}

// notice takes note of what happens to the window, and reports whether that is all there is to the message.
func (p *program) notice(msg tea.Msg) bool {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		p.window.Resized()
		p.probe.Resized(p.window.Cell())
		return false
	case tea.ModeReportMsg:
		p.synchronised = p.synchronised || msg.Mode == ansi.ModeSynchronizedOutput && msg.Value == ansi.ModeReset
	case tea.BlurMsg:
		p.blurred = true
	case tea.FocusMsg:
		if p.blurred {
			p.window.Doubt()
		}
		p.blurred = false
	case slideMsg:
		p.sliding = false
	default:
		return false
	}
	return true
}

// show draws a frame, and returns the command that asks for the next one of a slide.
func (p *program) show() tea.Cmd {
	r := p.router
	t := r.env.Theme
	t.Terminal.Album.Tidy()
	p.modes = r.View()
	device := window.Device{Width: r.width, Height: r.height, Profile: t.Terminal.Profile, Abilities: t.Terminal.Abilities}
	device.Pictures = t.Protocol
	p.window.Show(window.Frame{Text: p.modes.Content, Patches: t.Terminal.Album.Index, Device: device, Synchronised: p.synchronised})

	p.modes.Content = " "
	// Out of sight, tmux drops the pictures that a pane sends, and xterm forgets all but its latest.
	p.modes.ReportFocus = t.Protocol == graphics.Sixel || t.Protocol == graphics.Kitty && device.Tmux
	if p.sliding || !r.env.Slide.Moving(time.Now()) {
		return nil
	}
	p.sliding = true
	return tea.Tick(board.SlideFrame, func(time.Time) tea.Msg { return slideMsg{} })
}

func (p *program) View() tea.View { return p.modes }
