package clock

import (
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/clock"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/clockface"
)

// Tab and Enter are at the two ends of every keyboard, whatever its language, and name no file.
var ends = [2]key.Binding{screen.Bind("tab", "left player", "tab", "z"), screen.Bind("enter", "right player", "enter", "/")}

type model struct {
	*screen.Shell
	s *clock.Session
	// seen is the phase when the screen was last told anything.
	seen clock.Phase
}

// New returns the clock's screen.
func New(sh *screen.Shell, s *clock.Session) screen.Display { return &model{Shell: sh, s: s} }

// at is the player at the left end, 0, or the right.
func (m *model) at(end int) engine.Color {
	if m.s.Turned {
		end = 1 - end
	}
	return engine.Color(end)
}

func (m *model) Handle(msg tea.Msg) bool {
	press, _ := msg.(tea.KeyPressMsg)
	end := slices.IndexFunc(ends[:], func(b key.Binding) bool { return screen.Pressed(msg, b) })
	switch step := screen.Step(msg, "left", "right"); {
	case msg == screen.SuspendingMsg{}:
		m.s.Pause()
	case end >= 0:
		m.press(end)
	case step != 0 && m.s.Phase == clock.Ready:
		timed := setup.Clocks[1:]
		m.Do("control " + timed[screen.Cycle(slices.Index(timed, m.s.Controls[engine.White].String()), step, len(timed))])
	case m.s.Phase == clock.Running && m.s.Placing() && len(press.Text) == 1 && m.isFile(press.Text[0]):
		m.Do(press.Text)
	default:
		return false
	}
	return true
}

func (m *model) isFile(letter byte) bool {
	file := int(letter|0x20) - 'a' // in either case
	return file >= 0 && file < m.s.Variant.Files()
}

// press heeds only the player whose clock runs, as the lever of a real one does.
func (m *model) press(end int) {
	if m.s.Phase == clock.Ready {
		m.Do("start")
	} else if m.s.Phase == clock.Running && m.at(end) == m.s.Turn() {
		m.Do("press")
	}
}

func (m *model) Told(session.Reply) {
	if m.seen == clock.Running && m.s.Phase == clock.Flagged {
		if m.Notice = (screen.Notice{}); m.s.Settings.Bell {
			m.Later(tea.Raw("\a"))
		}
	}
	m.seen = m.s.Phase
}

func (m *model) NextFrame() time.Duration {
	if m.s.Phase != clock.Running {
		return 0
	}
	return clockface.NextChange(m.s.Clock(m.s.Turn()))
}

func (m *model) Keys() screen.Keys {
	var footer []key.Binding
	switch m.s.Phase {
	case clock.Ready:
		footer = []key.Binding{m.Key("start"), screen.As(screen.KeySideway, "time"), m.Key("control"), m.Key("odds"), m.Key(setup.PlayStart), m.Key("variant"), m.Key("swap")}
	case clock.Running:
		footer = []key.Binding{screen.As(ends[0], m.at(0).Title()), screen.As(ends[1], m.at(1).Title()), m.Key("pause")}
		if m.s.Placing() && m.s.Checking() {
			footer = append(footer, screen.Bind("a-"+string(rune('a'+m.s.Variant.Files()-1)), "check the file and press"))
		}
	default:
		footer = []key.Binding{m.Key("resume"), screen.As(m.Key("white"), "White's time"), screen.As(m.Key("black"), "Black's"), m.Key("move"), m.Key("undo"), m.Key("new")}
	}
	return screen.Keys{Footer: footer, More: append(ends[:], screen.Bind("z /", "the same two"))}
}
