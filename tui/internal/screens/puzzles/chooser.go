package puzzles

import (
	"cmp"
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

// aboutRows say what the chosen mode is.
const aboutRows = 4

type model struct {
	*screen.Shell
	s    *school.Puzzles
	list screen.List
	// sampled is the variant of the last sample that was asked for.
	sampled *variants.Variant
}

// New returns the screen.
func New(sh *screen.Shell, s *school.Puzzles) screen.Display { return &model{Shell: sh, s: s} }

func (m *model) Told(session.Reply) {
	if m.sampled != m.s.Variant {
		m.sample()
	}
}

func (m *model) sample() {
	modes := m.s.Modes()
	m.sampled, m.list.Cursor = m.s.Variant, min(m.list.Cursor, len(modes)-1)
	m.s.PointAt(modes[m.list.Cursor])
}

func (m *model) Handle(msg tea.Msg) bool {
	switch modes, by := m.s.Modes(), screen.Step(msg, "left", "right"); {
	case by != 0:
		m.StepVariant(m.s.Variant, by)
	case m.list.Update(msg, len(modes), len(modes)):
		m.sample()
	case m.list.Picked(msg):
		m.sample()
		m.Run(modes[m.list.Cursor].Command)
	default:
		return false
	}
	return true
}

func (m *model) Keys() screen.Keys {
	return screen.Keys{
		Footer: append([]key.Binding{screen.As(screen.KeyEnter, "begin"), screen.As(screen.KeySideway, "variant")}, m.CommandKeys()...),
		More:   []key.Binding{screen.KeyUpDown},
	}
}

func (m *model) View() string {
	t, v, modes := m.Theme, m.s.Variant, m.s.Modes()
	stage := m.Stage(v.Files())
	width := stage.PanelWidth
	variant := m.Strip(t.Key.Render("‹")+screen.Center(t.Accent.Render(v.Title()), width-2)+t.Key.Render("›"), func(x int) { m.StepVariant(v, cmp.Compare(2*x, width)) })
	scene := screen.Scene{Picture: board.Empty(v.Files()), Panel: screen.Stack(stage.PanelHeight,
		screen.Section{Lines: []string{"", variant, ""}},
		screen.Section{Lines: m.list.Draw(m.Shell, len(modes), width, len(modes), func(i int) string { return modes[i].Title })},
		screen.Gap(0),
		screen.Section{Lines: screen.Block(screen.Wrap(t.Muted, modes[m.list.Cursor].About, width), width, aboutRows)},
		screen.Gap(2),
		screen.Section{Lines: m.standing(width)},
		screen.Section{Lines: m.weakest(width), Spare: 1},
	)}
	if p := m.s.Sample; p.Position.Variant() == v {
		scene.Picture, scene.Below = board.Of(p.Position), screen.Center(t.Muted.Render("For example: "+p.Kind.Title()), stage.Board.Width())
		if p.HasSide() && p.Kind != puzzle.Landing {
			scene.Picture.Mark(board.Hint, p.Position.King(p.Position.Turn()), p.Rook)
		}
	}
	return stage.Render(screen.Frame{Title: []string{"Puzzles"}, Corner: m.s.Learner.Name, Notice: screen.Refusal(m.s.Trouble)}, scene)
}

// standing sums the learner's record up.
func (m *model) standing(width int) []string {
	t, record := m.Theme, m.s.Learner.Practice
	return []string{
		screen.Figure(t, "Puzzle rating", record.Rating().String(), width),
		screen.Figure(t, "Due today", fmt.Sprint(record.Due(m.s.Now())), width),
		screen.Figure(t, "Best sprint", fmt.Sprint(record.BestSprint), width),
		screen.Figure(t, "Castling mastered", fmt.Sprintf("%d of %d", record.CountMastered(practice.Castling()), len(practice.Castling())), width),
	}
}

func (m *model) weakest(width int) []string {
	spots := m.s.Learner.Practice.WeakSpots()
	if len(spots) == 0 {
		return nil
	}
	return screen.Wrap(m.Theme.Warn, "Weakest: "+spots[0].Label, width)
}
