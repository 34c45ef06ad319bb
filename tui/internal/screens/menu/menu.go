package menu

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/menu"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
)

type model struct {
	*screen.Shell
	s    *menu.Session
	list screen.List
	// count is how many items there were when the cursor was last moved, or 0 before that.
	count int
}

// New returns the screen.
func New(sh *screen.Shell, s *menu.Session) screen.Display { return &model{Shell: sh, s: s} }

// Told keeps a cursor that the player has moved on its item, when the unfinished game comes in above it.
func (m *model) Told(reply session.Reply) {
	if count := len(m.s.Items()); reply.Open != nil || reply.Show == session.ShowAgain {
		m.list.Cursor, m.count = 0, 0
	} else if m.count > 0 {
		m.list.Cursor, m.count = max(m.list.Cursor+count-m.count, 0), count
	}
}

func (m *model) Handle(msg tea.Msg) bool {
	switch items := m.s.Items(); {
	case m.list.Picked(msg):
		m.Run(items[m.list.Cursor].Command)
	case m.list.Update(msg, len(items), len(items)):
		m.count = len(items)
	default:
		return m.Pasted(msg)
	}
	return true
}

func (m *model) Keys() screen.Keys {
	return screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.As(screen.KeyEnter, "open"), m.Key("quit")}, More: []key.Binding{screen.KeyPaste}}
}

func (m *model) View() string {
	picture, caption := m.picture()
	t, stage, items := m.Theme, m.Stage(picture.Files()), m.s.Items()
	// In a window that is tall enough, each item has room under it for what it is.
	panel, rowHeight := []string{""}, min((stage.PanelHeight-1)/len(items), 3)
	for i, item := range items {
		row := screen.Spread(t.Text.Render(item.Title), t.Faint.Render(item.Command.Keys[0]), stage.PanelWidth-3)
		for _, line := range []string{screen.Row(t, row, i == m.list.Cursor, stage.PanelWidth), "  " + t.Muted.Render(item.Command.Does), ""}[:rowHeight] {
			panel = append(panel, m.Item(screen.Pad(line, stage.PanelWidth), &m.list, i))
		}
	}
	if rowHeight == 1 {
		panel = append(append(panel, ""), screen.Bullet(" ", t.Muted, items[m.list.Cursor].Command.Does, stage.PanelWidth)...)
	}
	frame := screen.Frame{Title: []string{"Fischer Random Chess"}, Corner: m.s.Learner}
	if m.s.More {
		frame.Title = append(frame.Title, "More")
	} else if m.s.FirstRun {
		frame.Notice = screen.Notice{Tone: session.Warning, Text: "New to Chess960? Press l, and the course will teach you its castling."}
	}
	return stage.Render(frame, screen.Scene{Picture: picture, Below: screen.Center(t.Muted.Render(caption), stage.Board.Width()), Panel: panel})
}

func (m *model) picture() (picture board.Picture, caption string) {
	switch g := m.s.Unfinished; {
	case g == nil:
		return board.Of(engine.NewPosition(m.s.Sample)), text.StartTitle(m.s.Sample)
	case g.End.Variant() == nil:
		return board.OfRanks(g.PlayStart.Ranks()), "Your unfinished Play&Start"
	default:
		return board.Of(g.End), "Your unfinished game"
	}
}
