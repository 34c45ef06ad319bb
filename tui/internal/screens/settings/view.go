package settings

import (
	"slices"
	"strings"
	"sync"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/graphics"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/playerbar"
	"github.com/backrank/backrank/variants"
)

// preview is a game with the marks that a player sees most: the last move, a piece in hand and its targets, and an arrow.
var preview = sync.OnceValue(func() board.Picture {
	position, _ := engine.ParseFEN(variants.Chess960, "rk1r1bbq/ppp2ppp/2nn4/3pp3/4P3/2NN1P2/PPPP2PP/RK1R1BBQ w DAda - 0 5") // a test draws it
	knight, from, to := engine.SquareAt(2, 2), engine.SquareAt(3, 6), engine.SquareAt(3, 4)
	picture := board.Of(position)
	picture.Mark(board.LastMove, from, to)
	picture.Mark(board.Selected, knight)
	picture.Mark(board.Cursor, to)
	picture.Arrow(board.Green, engine.SquareAt(6, 1), engine.SquareAt(6, 3))
	for _, m := range position.Moves() {
		if m.From() == knight {
			picture.Mark(board.Target, m.To())
		}
	}
	return picture
})

func (m *model) View() string {
	t, stage := m.Theme, m.Stage(preview().Files())
	frame := screen.Frame{Title: []string{"Settings"}}
	if m.chosen().Key == "pieces" {
		width := max(stage.Board.Width(), narrowestWays)
		panel := m.panel(stage.Width-width-screen.DividerWidth, stage.Height)
		return stage.Page.Render(frame, stage.Divided(m.ways(width, stage.Height), width, panel))
	}
	return stage.Render(frame, screen.Scene{
		Picture: preview(),
		Above:   playerbar.Bar{Color: engine.Black}.Render(t, stage.Board.Width()),
		Below:   playerbar.Bar{Color: engine.White, ToMove: true}.Render(t, stage.Board.Width()),
		Panel:   m.panel(stage.PanelWidth, stage.PanelHeight),
	})
}

func (m *model) panel(width, height int) []string {
	t, count := m.Theme, len(settings.All)
	rows := m.list.Draw(m.Shell, count, width, count, func(i int) string { return m.row(i, width-2) })
	sample := t.Good.Render(t.Glyphs.Yes+" legal") + "  " + t.Bad.Render(t.Glyphs.No+" refused") + "  " + t.Warn.Render("! low time")
	return screen.Stack(height,
		screen.Section{Lines: slices.Concat([]string{""}, rows, []string{""})},
		screen.Section{Lines: screen.Wrap(t.Text, m.chosen().About, width)},
		screen.Section{Lines: screen.Wrap(t.Muted, m.choicesInWords(), width)},
		screen.Section{Lines: screen.Wrap(t.Warn, m.limit(), width)},
		screen.Section{Lines: []string{"", sample}, Spare: 1},
		screen.Section{Lines: append([]string{""}, screen.Wrap(t.Faint, "Kept in "+words.Clean(m.s.Store.ConfigPath()), width)...), Spare: 2},
	)
}

func (m *model) row(i, width int) string {
	t, setting := m.Theme, settings.All[i]
	name := setting.Title()
	value := screen.Cut(words.Clean(setting.Show(setting.Get(t.Settings))), width-len(name)-5)
	if i == m.list.Cursor {
		return screen.Spread(name, "‹ "+value+" ›", width)
	}
	return screen.Spread(t.Muted.Render(name), value+"  ", width)
}

func (m *model) choicesInWords() string {
	var names []string
	for _, choice := range m.s.Choices(m.chosen()) {
		names = append(names, m.chosen().Show(choice))
	}
	return words.Clean(strings.Join(names, ", "))
}

// limit says why the terminal keeps a setting from showing, if it does.
func (m *model) limit() string {
	t := m.Theme
	switch key := m.chosen().Key; {
	case key == "theme" && t.Name != t.Settings.Theme:
		return "This terminal gets " + t.Name + "."
	case key == "pieces" && !t.Terminal.UTF8:
		return "Your locale is not UTF-8, so pieces are letters."
	case key == "pieces" && t.Unannounced():
		return "This terminal has not said that it has " + t.Pieces + " pictures."
	case key == "pieces" && t.Terminal.Blocked:
		return "For pictures, tmux needs: set -g allow-passthrough on"
	case key == "pieces" && t.Protocol == graphics.NoPictures && (t.Terminal.Pictures != t.Protocol || t.Pieces != t.Settings.Pieces && t.Settings.Pieces != settings.Auto):
		return "Pictures need a theme of full colour."
	default:
		return ""
	}
}
