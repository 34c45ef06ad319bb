package tui

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/tui/internal/graphics"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

var (
	monkeySeed   = flag.Uint64("monkey.seed", 1, "the seed of the random input")
	monkeyEvents = flag.Int("monkey.events", 100_000, "how much random input to give")
)

// A driver runs the router as Bubble Tea would, without a terminal.
type driver struct {
	*router
	replies  chan tea.Msg
	stopped  chan struct{}
	commands sync.WaitGroup
	stop     func()
}

func hostIn(dir string) session.Host {
	return session.NewHost(store.At(dir), rand.New(rand.NewPCG(*monkeySeed, 1)))
}

func drive(tb testing.TB, dir string, terminal theme.Terminal, now func() time.Time, first route.Route) *driver {
	tb.Helper()
	host := hostIn(dir)
	host.Now = now
	return driveHost(tb, host, terminal, first)
}

func driveHost(tb testing.TB, host session.Host, terminal theme.Terminal, first route.Route) *driver {
	tb.Helper()
	r, err := newRouter(tb.Context(), host, terminal, first)
	if err != nil {
		tb.Fatal(err)
	}
	d := &driver{router: r, replies: make(chan tea.Msg), stopped: make(chan struct{})}
	d.stop = sync.OnceFunc(func() {
		r.closeAbove(0)
		_ = host.Finish(io.Discard) // some tests make saving fail
		close(d.stopped)
	})
	d.run(r.Init())
	tb.Cleanup(d.stop)
	return d
}

// waitFor takes replies until the screen shows a phrase.
func (d *driver) waitFor(phrase string) {
	for !strings.Contains(ansi.Strip(d.View().Content), phrase) {
		d.send(<-d.replies)
	}
}

// goTo opens a route over the menu.
func (d *driver) goTo(to route.Route) {
	d.top().Tell(session.Reply{Go: route.Menu{}})
	d.run(d.settle())
	d.top().Tell(session.Reply{Go: to})
	d.run(d.settle())
	d.send(nil)
}

func (d *driver) run(cmd tea.Cmd) {
	if cmd != nil {
		d.commands.Go(func() {
			select {
			case d.replies <- cmd():
			case <-d.stopped:
			}
		})
	}
}

// send delivers a message, and then any replies that are ready.
func (d *driver) send(msg tea.Msg) {
	for {
		if batch, ok := msg.(tea.BatchMsg); ok {
			for _, cmd := range batch {
				d.run(cmd)
			}
		} else if msg != nil {
			_, cmd := d.Update(msg)
			d.run(cmd)
		}
		if d.awaiting() {
			msg = <-d.replies
			continue
		}
		select {
		case msg = <-d.replies:
		default:
			return
		}
	}
}

func typed(text string) []tea.Msg {
	var keys []tea.Msg
	for _, r := range text {
		keys = append(keys, tea.KeyPressMsg{Code: r, Text: string(r)})
	}
	return append(keys, tea.KeyPressMsg{Code: tea.KeyEnter})
}

// smuggled is an escape code that no screen writes for itself.
const smuggled = "\x1b]52;"

// A monkey makes up input that is random, but sensible often enough to get somewhere.
type monkey struct{ *rand.Rand }

func pick[T any](m monkey, from ...T) T { return from[m.IntN(len(from))] }

func (m monkey) input(width, height int) []tea.Msg {
	mouse := func() tea.Mouse {
		return tea.Mouse{X: m.IntN(width+2) - 1, Y: m.IntN(height+2) - 1, Button: tea.MouseLeft}
	}
	switch n := m.IntN(100); {
	case n < 1 || n < 30 && (width < screen.MinWidth || height < screen.MinHeight):
		return []tea.Msg{pick(m, tea.WindowSizeMsg{Width: 80, Height: 24}, tea.WindowSizeMsg{Width: 80, Height: 24},
			tea.WindowSizeMsg{Width: 1, Height: 1}, tea.WindowSizeMsg{Width: 1 + m.IntN(200), Height: 1 + m.IntN(60)})}
	case n < 45:
		return []tea.Msg{tea.KeyPressMsg{Code: pick(m, tea.KeyEnter, tea.KeyEnter, tea.KeyEnter, tea.KeyUp, tea.KeyDown, tea.KeyDown,
			tea.KeyLeft, tea.KeyRight, tea.KeyRight, tea.KeyTab, tea.KeyEscape, tea.KeyBackspace,
			pick(m, tea.KeyHome, tea.KeyEnd, tea.KeyPgUp, tea.KeyPgDown, tea.KeyDelete, tea.KeyF1, tea.KeyF2))}}
	case n < 58:
		return typed(string(pick(m, rune('a'+m.IntN(26)), rune('a'+m.IntN(26)), rune(' '+m.IntN(95)), '王', 'é')))[:1]
	case n < 60:
		return []tea.Msg{tea.KeyPressMsg{Code: rune('a' + m.IntN(26)), Mod: pick(m, tea.ModCtrl, tea.ModAlt)}}
	case n < 74:
		at := mouse()
		return []tea.Msg{tea.MouseClickMsg(at), tea.MouseMotionMsg(at), tea.MouseReleaseMsg(pick(m, at, mouse()))}
	case n < 76:
		return []tea.Msg{tea.MouseWheelMsg{Button: pick(m, tea.MouseWheelUp, tea.MouseWheelDown)}}
	case n < 79:
		return []tea.Msg{tea.PasteMsg{Content: pick(m, "", "e4\ne5\n", smuggled+"c;aGk=\a", strings.Repeat("王👩‍👩‍👧e\u0301", 300), "\xff\x00\u202e",
			"1k1r4/8/8/8/8/8/8/RK4R1 w GA - 0 1", "7k/P7/8/8/8/8/7p/K7 w - - 99 80", "[White \""+smuggled+"\"]\n1. f3 {"+smuggled+"} (1. e4) e5 2. g4 Qh4#")}}
	case n < 84:
		return typed(pick(m, "undo", "flip", "draw", "resign", "hint", "pause", "analysis", "rematch", "new", "review", "learn", "menu", "O-O", "ooo", "B=N"))
	default:
		return typed(fmt.Sprintf("%s%c%d", pick(m, "", "", "", "N", "B", "Q"), 'a'+m.IntN(10), 1+m.IntN(8)))
	}
}

func TestRandomInputNeverPanicsOrOverflows(t *testing.T) {
	// Whatever the monkey types into a path must stay in the test's own folder, and run nothing.
	t.Chdir(t.TempDir())
	t.Setenv("HOME", t.TempDir())
	t.Setenv("PATH", t.TempDir())
	events := *monkeyEvents
	if testing.Short() {
		events /= 5
	}
	terminals := []theme.Terminal{
		{Dark: true, Profile: colorprofile.TrueColor, UTF8: true, Abilities: graphics.Abilities{Pictures: graphics.Kitty}}, {Profile: colorprofile.ASCII},
	}
	for i, terminal := range terminals {
		t.Run(terminal.Profile.String(), func(t *testing.T) {
			t.Parallel()
			runMonkey(t, monkey{rand.New(rand.NewPCG(*monkeySeed, uint64(i)))}, terminal, events/len(terminals))
		})
	}
}

func runMonkey(t *testing.T, m monkey, terminal theme.Terminal, events int) {
	now := time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC)
	d := drive(t, t.TempDir(), terminal, func() time.Time { return now }, nil)
	defer d.commands.Wait() // a command that outlives its screen would hang here
	defer d.stop()
	d.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	var before []string
	seen := map[string]int{}
	for sent := 0; sent < events; {
		for _, msg := range m.input(d.width, d.height) {
			if _, resized := msg.(tea.WindowSizeMsg); resized {
				before = nil
			}
			if press, ok := msg.(tea.KeyPressMsg); !ok || press.Text != "/" {
				d.send(msg)
				sent++
			}
		}
		now = now.Add(time.Duration(m.IntN(4000)) * time.Millisecond)
		if m.IntN(400) == 0 {
			d.goTo(route.Menu{})
		}
		seen[fmt.Sprintf("%T", d.top().Session)]++

		frame := d.View().Content
		lines := strings.Split(frame, "\n")
		if len(lines) > d.height || strings.Contains(frame, smuggled) {
			t.Fatalf("%T after %d events at %d×%d:\n%q", d.top().Session, sent, d.width, d.height, frame)
		}
		for _, line := range lines {
			if !slices.Contains(before, line) && ansi.StringWidth(line) > d.width {
				t.Fatalf("%T after %d events has a line wider than %d:\n%s", d.top().Session, sent, d.width, ansi.Strip(frame))
			}
		}
		before = lines
	}
	t.Log(seen)
	if len(seen) < 10 {
		t.Errorf("the input reached only %v", seen)
	}
}
