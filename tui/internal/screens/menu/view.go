package menu

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
)

// listTop is the panel's row on which the items begin.
const listTop = 1

func (m *Menu) stage() screen.Stage {
	if game := m.found.unfinished; game != nil {
		return m.env.Stage(game.Variant.Files())
	}
	return m.env.Stage(m.start.Variant.Files())
}

// rowHeight leaves room under each item for what it is, in a window that is tall enough.
func (m *Menu) rowHeight() int { return min((m.stage().PanelHeight-listTop)/len(m.items), 3) }

// View implements screen.Screen.
func (m *Menu) View() string {
	t, stage := m.env.Theme, m.stage()
	panel := make([]string, listTop)
	for i, item := range m.items {
		row := screen.Spread(t.Text.Render(item.Title), t.Faint.Render(item.Key), stage.PanelWidth-3)
		rows := []string{screen.Row(t, row, i == m.list.Cursor, stage.PanelWidth), "  " + t.Muted.Render(item.About), ""}
		panel = append(panel, rows[:m.rowHeight()]...)
	}
	if m.rowHeight() == 1 {
		panel = append(append(panel, ""), screen.Bullet(" ", t.Muted, m.items[m.list.Cursor].About, stage.PanelWidth)...)
	}

	notice := screen.Refusal(m.found.problem)
	if m.found.firstRun && m.found.problem == nil {
		notice = screen.Notice{Tone: session.Warning, Text: "New to Chess960? Press l, and the course will teach you its castling."}
	}
	picture, caption := m.picture()
	return stage.Render(
		screen.Frame{Title: []string{"Fischer Random Chess"}, Notice: notice, Keys: m.Keys()},
		screen.Scene{Picture: picture, Below: screen.Center(t.Muted.Render(caption), stage.Board.Width()), Panel: panel})
}

func (m *Menu) picture() (picture board.Picture, caption string) {
	switch game := m.found.unfinished; {
	case game == nil:
		return board.Of(engine.NewPosition(m.start)), text.StartTitle(m.start)
	case game.End.Variant() == nil:
		return board.OfRanks(game.PlayStart.Ranks()), "Your unfinished Play&Start"
	default:
		return board.Of(game.End), "Your unfinished game"
	}
}
