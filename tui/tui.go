package tui

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"os"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/term"

	"github.com/backrank/backrank/internal/app"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/tui/internal/window"
)

// Options say how the program begins. The zero value opens the menu.
type Options struct {
	// Open is the first screen, or nil for the menu. Only Backrank's own commands can name one.
	Open route.Route
	// Random is the source of every random choice, or nil for an unrepeatable one.
	Random *rand.Rand
}

// framesPerSecond is the most that Bubble Tea allows. It bounds the wait for the screen to be cleared, and so for the first frame.
const framesPerSecond = 120

// Run takes over the terminal until the player quits or the context ends. Either way, it saves what
// is open and leaves the terminal as it found it.
func Run(ctx context.Context, options Options) error {
	if !term.IsTerminal(os.Stdin.Fd()) || !term.IsTerminal(os.Stdout.Fd()) {
		return errors.New("this needs a terminal; add --plain to go line by line through a pipe")
	}
	if os.Getenv("TERM") == "dumb" {
		return errors.New("this terminal cannot move its cursor (TERM is dumb); add --plain to go line by line")
	}
	if options.Random == nil {
		options.Random = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	terminal := thisTerminal()
	launch, hosted := options.Open.(app.Launch)
	if !hosted {
		launch = app.Launch{Route: options.Open, Host: session.NewHost(store.Open(), options.Random)}
	}
	r, err := newRouter(ctx, launch.Host, terminal, launch.Route)
	if err != nil {
		return err
	}

	drawing, stopDrawing := context.WithCancel(context.Background())
	defer stopDrawing()
	p := newProgram(drawing, r)
	running := tea.NewProgram(p, tea.WithInput(&window.Keyboard{File: os.Stdin}), tea.WithOutput(p.window), tea.WithFilter(p.filter),
		tea.WithFPS(framesPerSecond), tea.WithColorProfile(terminal.Profile))
	defer context.AfterFunc(ctx, running.Quit)()
	if _, err = running.Run(); errors.Is(err, tea.ErrInterrupted) || ctx.Err() != nil {
		err = nil
	}
	r.closeAbove(0)
	return cmp.Or(err, launch.Host.Finish(os.Stdout))
}
