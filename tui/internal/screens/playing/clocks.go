package playing

import (
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/tui/internal/widget/clockface"
)

const (
	tenthsBelow = 10 * time.Second
	// largeClocksFrom is the height of panel that has room for them.
	largeClocksFrom = 30
)

// An alarm wakes the screen just when a clock's face is due to change. Ticks only redraw: the time
// itself is always read from the game.
type alarm struct {
	// due is when the tick that counts will come, or zero if none will.
	due time.Time
	// warned records whose low time the bell has rung for.
	warned [2]bool
}

type tickMsg struct {
	alarm *alarm
	due   time.Time
}

func (a *alarm) rings(tick tickMsg) bool {
	if tick.alarm != a || !tick.due.Equal(a.due) {
		return false
	}
	a.due = time.Time{}
	return true
}

func (s *Screen) nextTick() tea.Cmd {
	g, now := s.session.Game(), s.env.Now()
	wait := time.Second
	switch clock := g.Clock(g.Turn(), now); {
	case g.Running() && clock.Delay > 0:
		wait = clock.Delay % time.Second
	case g.Running() && clock.Left > tenthsBelow:
		wait = clock.Left % time.Second
	case g.Running() && len(g.Control(g.Turn())) > 0:
		wait = clock.Left % (time.Second / 10)
	case s.session.SaveError() == nil:
		return nil
	}
	wait += time.Millisecond
	if !s.due.IsZero() && s.due.Before(now.Add(wait+5*time.Millisecond)) {
		return nil
	}
	s.due = now.Add(wait)
	tick := tickMsg{&s.alarm, s.due}
	return tea.Tick(wait, func(time.Time) tea.Msg { return tick })
}

// lowOnTime is true in the last tenth of a player's time, but never for more than a minute or less
// than ten seconds.
func (s *Screen) lowOnTime(c engine.Color) bool {
	clock := s.session.Game().Clock(c, s.env.Now())
	return clock.Period.Time > 0 && clock.Left < min(max(clock.Period.Time/10, tenthsBelow), time.Minute)
}

func (s *Screen) lowTimeBell() tea.Cmd {
	g := s.session.Game()
	c := g.Turn()
	if !s.env.Theme.Settings.Bell || s.warned[c] || !g.Running() || s.session.ComputersTurn() || !s.lowOnTime(c) {
		return nil
	}
	s.warned[c] = true
	return tea.Raw("\a")
}

func (s *Screen) clockStyle(c engine.Color) lipgloss.Style {
	switch t, g := s.env.Theme, s.session.Game(); {
	case s.lowOnTime(c):
		return t.Bad.Bold(true)
	case g.Running() && g.Turn() == c:
		return t.Accent.Bold(true)
	default:
		return t.Muted
	}
}

// clockNotes says what the face does not: a delay that is running, the moves to the next period, low time.
func (s *Screen) clockNotes(c engine.Color) string {
	g := s.session.Game()
	clock := g.Clock(c, s.env.Now())
	var notes string
	if clock.MovesToGo > 0 {
		notes += fmt.Sprintf("%d to go ", clock.MovesToGo)
	}
	if clock.Delay > 0 && g.Running() {
		notes += fmt.Sprintf("wait %d ", (clock.Delay+time.Second-1)/time.Second)
	}
	notes = s.env.Theme.Muted.Render(notes)
	switch {
	case g.Outcome().Reason == game.TimeForfeit && c == g.Turn():
		notes += s.env.Theme.Bad.Render("flag ")
	case s.lowOnTime(c):
		notes += s.env.Theme.Bad.Render("! ")
	}
	return notes
}

// smallClock is the clock for a player's bar.
func (s *Screen) smallClock(c engine.Color) string {
	g := s.session.Game()
	if len(g.Control(c)) == 0 {
		return ""
	}
	style := s.clockStyle(c).Reverse(g.Running() && g.Turn() == c)
	return s.clockNotes(c) + style.Render(" "+clockface.Text(g.Clock(c, s.env.Now()).Left)+" ")
}

// largeClock is the clock for an end of the panel.
func (s *Screen) largeClock(c engine.Color) []string {
	g := s.session.Game()
	if len(g.Control(c)) == 0 {
		return make([]string, clockface.LargeHeight)
	}
	rows := strings.Split(clockface.Large(g.Clock(c, s.env.Now()).Left), "\n")
	for i, row := range rows {
		rows[i] = s.clockStyle(c).Render(row)
	}
	return rows
}
