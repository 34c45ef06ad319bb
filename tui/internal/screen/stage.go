package screen

import (
	"slices"
	"time"

	"github.com/backrank/backrank/tui/internal/board"
)

const (
	minPanelWidth = 30
	maxPanelWidth = 46
)

// A Stage is the layout of every board screen: the largest board that fits, a row above and below
// it, and a panel beside. At 80×24 the panel is at least 30×20.
type Stage struct {
	Page
	Board                   board.Layout
	PanelWidth, PanelHeight int
}

// A Scene is what a stage shows. Its text is styled, and is cut to fit.
type Scene struct {
	Picture      board.Picture
	Above, Below string
	Panel        []string
}

// Stage lays out a board of that many files in the window as it is now.
func (sh *Shell) Stage(files int) Stage {
	layout := board.Fit(sh.Theme, files, sh.Width-2-DividerWidth-minPanelWidth, sh.Height-frameRows-2)
	page := sh.area(layout.Width()+DividerWidth+maxPanelWidth, max(layout.Height()+2, MinHeight-frameRows))
	page.panelWidth = page.Width - layout.Width() - DividerWidth
	return Stage{Page: page, Board: layout, PanelWidth: page.panelWidth, PanelHeight: page.Height}
}

// Render draws the whole window.
func (s Stage) Render(f Frame, scene Scene) string {
	t, width, top := s.shell.Theme, s.Board.Width(), (s.Height-s.Board.Height())/2
	rows := slices.Repeat([]string{Pad("", width)}, s.Height)
	rows[top-1], rows[top+s.Board.Height()] = Pad(scene.Above, width), Pad(scene.Below, width)
	if slide := s.shell.Slide; slide != nil && !t.Settings.LessMotion {
		scene.Picture = slide.Follow(scene.Picture, time.Now())
	}
	for y, row := range s.shell.drawn.Rows(s.Board, scene.Picture) {
		rows[top+y] = s.shell.zones.mark(row, func(click *ClickMsg, x int) bool {
			click.Square, _ = s.Board.SquareAt(scene.Picture, x, y)
			return true
		})
	}

	divider := " " + t.Rule.Render(t.Glyphs.Bar) + " "
	for i := range rows {
		rows[i] += divider
		if i < len(scene.Panel) {
			rows[i] += Cut(scene.Panel[i], s.PanelWidth)
		}
	}
	return s.render(f, rows)
}
