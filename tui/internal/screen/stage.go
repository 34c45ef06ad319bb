package screen

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/board"
)

const (
	minPanelWidth = 30
	maxPanelWidth = 46
	// dividerWidth is the bar between board and panel, with a space on each side.
	dividerWidth = 3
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
func (e *Env) Stage(files int) Stage {
	layout := board.Fit(e.Theme, files, e.Width-2-dividerWidth-minPanelWidth, e.Height-frameRows-2)
	page := e.area(layout.Width()+dividerWidth+maxPanelWidth, max(layout.Height()+2, MinHeight-frameRows))
	page.panelWidth = page.Width - layout.Width() - dividerWidth
	return Stage{Page: page, Board: layout, PanelWidth: page.panelWidth, PanelHeight: page.Height}
}

// boardTop is the page's row on which the board begins.
func (s Stage) boardTop() int { return (s.Height - s.Board.Height()) / 2 }

// SquareAt returns the square under the mouse.
func (s Stage) SquareAt(picture board.Picture, m tea.Mouse) (engine.Square, bool) {
	x, y, _ := s.At(m)
	return s.Board.SquareAt(picture, x, y-s.boardTop())
}

// PanelAt returns a mouse event's cell within the panel.
func (s Stage) PanelAt(m tea.Mouse) (x, y int, inside bool) {
	x, y, inside = s.At(m)
	x -= s.Board.Width() + dividerWidth
	return x, y, inside && x >= 0
}

// Render draws the whole window.
func (s Stage) Render(f Frame, scene Scene) string {
	t, width, top := s.env.Theme, s.Board.Width(), s.boardTop()
	rows := Block(nil, width, s.Height)
	rows[top-1], rows[top+s.Board.Height()] = Pad(scene.Above, width), Pad(scene.Below, width)
	for y, row := range strings.Split(s.Board.Render(scene.Picture), "\n") {
		if rows[top+y] = row; s.shell == nil {
			continue
		}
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
