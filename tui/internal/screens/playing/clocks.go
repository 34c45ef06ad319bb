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

// largeClocksFrom is the height of panel that has room for them.
const largeClocksFrom = 30

// NextFrame is when a clock's face is due to change. The time itself is always read from the game.
func (m *model) NextFrame() time.Duration {
	g := m.s.Game()
	if !g.Running() || len(g.Control(g.Turn())) == 0 {
		return 0
	}
	return clockface.NextChange(g.Clock(g.Turn(), m.s.Now()))
}

func (m *model) ringForLowTime() {
	g := m.s.Game()
	if c := g.Turn(); m.s.Settings.Bell && !m.warned[c] && g.Running() && !m.s.ComputersTurn() && m.s.LowOnTime(c) {
		m.warned[c] = true
		m.Later(tea.Raw("\a"))
	}
}

func (m *model) clockStyle(c engine.Color) lipgloss.Style {
	switch t, g := m.Theme, m.s.Game(); {
	case m.s.LowOnTime(c):
		return t.Bad.Bold(true)
	case g.Running() && g.Turn() == c:
		return t.Accent.Bold(true)
	default:
		return t.Muted
	}
}

// clockNotes says what the face does not: a delay that is running, the moves to the next period, low time.
func (m *model) clockNotes(c engine.Color) string {
	g := m.s.Game()
	clock := g.Clock(c, m.s.Now())
	var notes string
	if clock.MovesToGo > 0 {
		notes += fmt.Sprintf("%d to go ", clock.MovesToGo)
	}
	if clock.Delay > 0 && g.Running() {
		notes += fmt.Sprintf("wait %d ", (clock.Delay+time.Second-1)/time.Second)
	}
	notes = m.Theme.Muted.Render(notes)
	switch {
	case g.Outcome().Reason == game.TimeForfeit && c == g.Turn():
		notes += m.Theme.Bad.Render("flag ")
	case m.s.LowOnTime(c):
		notes += m.Theme.Bad.Render("! ")
	}
	return notes
}

// smallClock is the clock for a player's bar.
func (m *model) smallClock(c engine.Color) string {
	g := m.s.Game()
	if len(g.Control(c)) == 0 {
		return ""
	}
	style := m.clockStyle(c).Reverse(g.Running() && g.Turn() == c)
	return m.clockNotes(c) + style.Render(" "+clockface.Text(g.Clock(c, m.s.Now()).Left)+" ")
}

// largeClock is the clock for an end of the panel.
func (m *model) largeClock(c engine.Color) []string {
	g := m.s.Game()
	if len(g.Control(c)) == 0 {
		return make([]string, clockface.LargeHeight)
	}
	rows := strings.Split(clockface.Large(g.Clock(c, m.s.Now()).Left), "\n")
	for i, row := range rows {
		rows[i] = m.clockStyle(c).Render(row)
	}
	return rows
}
