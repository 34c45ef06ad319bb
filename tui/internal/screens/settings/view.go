package settings

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/playerbar"
	"github.com/backrank/backrank/variants"
)

// listTop is the panel's row of the first setting.
const listTop = 1

// previewPicture is a game with the marks that a player sees most: the last move, a piece in hand and its targets.
func previewPicture() (board.Picture, error) {
	position, err := engine.ParseFEN(variants.Chess960, "rk1r1bbq/ppp2ppp/2nn4/3pp3/4P3/2NN1P2/PPPP2PP/RK1R1BBQ w DAda - 0 5")
	if err != nil {
		return board.Picture{}, err
	}
	knight, from, to := engine.SquareAt(2, 2), engine.SquareAt(3, 6), engine.SquareAt(3, 4)
	picture := board.Of(position)
	picture.Mark(board.LastMove, from, to)
	picture.Mark(board.Selected, knight)
	picture.Mark(board.Cursor, to)
	for _, m := range position.Moves() {
		if m.From() == knight {
			picture.Mark(board.Target, m.To())
		}
	}
	return picture, nil
}

// View implements screen.Screen.
func (s *Screen) View() string {
	t, stage := s.env.Theme, s.env.Stage(s.preview.Files())
	frame := screen.Frame{Title: []string{"Settings"}, Notice: s.notice, Keys: s.Keys()}
	if s.Typing() {
		frame.Prompt = s.path.Prompt(t, "the path of a UCI engine", stage.Width)
	}
	return stage.Render(frame, screen.Scene{
		Picture: s.preview,
		Above:   playerbar.Bar{Color: engine.Black}.Render(t, stage.Board.Width()),
		Below:   playerbar.Bar{Color: engine.White, ToMove: true}.Render(t, stage.Board.Width()),
		Panel:   s.panel(stage.PanelWidth, stage.PanelHeight),
	})
}

func (s *Screen) panel(width, height int) []string {
	t, count := s.env.Theme, len(settings.All)
	rows := s.list.Rows(t, count, width, count, func(i int) string { return s.row(i, width-2) })
	sample := t.Good.Render(t.Glyphs.Yes+" legal") + "  " + t.Bad.Render(t.Glyphs.No+" refused") + "  " + t.Warn.Render("! low time")
	return screen.Stack(height,
		screen.Section{Lines: slices.Concat(make([]string, listTop), rows, []string{""})},
		screen.Section{Lines: screen.Wrap(t.Text, s.chosen().About, width)},
		screen.Section{Lines: screen.Wrap(t.Muted, s.choicesInWords(), width)},
		screen.Section{Lines: screen.Wrap(t.Warn, s.limit(), width)},
		screen.Section{Lines: []string{"", sample}, Spare: 1},
		screen.Section{Lines: append([]string{""}, screen.Wrap(t.Faint, "Kept in "+words.Clean(s.env.Store.ConfigPath()), width)...), Spare: 2},
	)
}

func (s *Screen) row(i, width int) string {
	t, setting := s.env.Theme, settings.All[i]
	name := setting.Title()
	value := screen.Cut(words.Clean(setting.Show(setting.Get(t.Settings))), width-len(name)-5)
	if i == s.list.Cursor {
		return screen.Spread(name, "‹ "+value+" ›", width)
	}
	return screen.Spread(t.Muted.Render(name), value+"  ", width)
}

func (s *Screen) choicesInWords() string {
	var names []string
	for _, choice := range s.choices() {
		names = append(names, s.chosen().Show(choice))
	}
	return words.Clean(strings.Join(names, ", "))
}

// limit says why the terminal keeps a setting from showing, if it does.
func (s *Screen) limit() string {
	t := s.env.Theme
	switch key := s.chosen().Key; {
	case key == "theme" && t.Name != t.Settings.Theme:
		return "This terminal gets " + t.Name + "."
	case key == "pieces" && !t.Terminal.UTF8:
		return "Your locale is not UTF-8, so pieces are letters."
	default:
		return ""
	}
}
