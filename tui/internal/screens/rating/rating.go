package rating

import (
	"fmt"
	"math"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/bars"
)

const (
	axisWidth, themeRows = len("2000 "), 7
	// The axis runs between multiples of step.
	step = 200
)

type model struct {
	*screen.Shell
	s *school.Rating
}

// New returns the screen.
func New(sh *screen.Shell, s *school.Rating) screen.Display { return &model{sh, s} }

func (m *model) Handle(tea.Msg) bool { return false }

func (m *model) Keys() screen.Keys { return screen.Keys{Footer: m.CommandKeys()} }

func (m *model) View() string {
	t, page := m.Theme, m.Page(screen.MinWidth+20, screen.MinHeight+6)
	head := screen.Wrap(t.Text, m.s.Standing(), page.Width)
	themes := m.themes(page.Width)
	body := slices.Concat(head, []string{""}, m.graph(page.Width, page.Height-len(head)-len(themes)-2), []string{""}, themes)
	return page.Render(screen.Frame{Title: []string{"Puzzle rating"}, Corner: m.s.Learner.Name, Notice: screen.Refusal(m.s.Trouble)}, body)
}

// graph has a column or more for each puzzle or, once they are too many, for the last of several.
func (m *model) graph(width, height int) []string {
	const widest = 3
	t, ratings := m.Theme, m.s.Learner.Practice.Ratings()[1:]
	if len(ratings) == 0 {
		return nil
	}
	values := make([]float64, min(width-axisWidth, widest*len(ratings)))
	for x := range values {
		values[x] = ratings[((x+1)*len(ratings)-1)/len(values)].Value
	}
	low, high := step*math.Ceil(slices.Min(values)/step-1), step*math.Ceil(slices.Max(values)/step)
	rows := make([]string, height)
	for y := range rows {
		rows[y] = t.Muted.Render(screen.Pad(map[int]string{0: fmt.Sprint(high), height - 1: fmt.Sprint(low)}[y], axisWidth))
		for _, value := range values {
			rows[y] += bars.Cell(t, t.Accent.UnsetBold(), (value-low)/(high-low), y, height)
		}
	}
	return rows
}

// themes runs down two columns, from the strongest to the weakest.
func (m *model) themes(width int) []string {
	t, results := m.Theme, m.s.Themes()
	if len(results) == 0 {
		return screen.Wrap(t.Muted, school.NoThemesYet, width)
	}
	half, columns := width/2-2, [2][]string{}
	for i, result := range results[:min(len(results), 2*themeRows)] {
		side := 2 * i / min(len(results), 2*themeRows)
		figure := fmt.Sprintf("%d of %d  %5s", result.Solved, result.Tried, result.Rating)
		columns[side] = append(columns[side], screen.Figure(t, result.Theme, figure, half))
	}
	return append([]string{t.Title.Render("Themes, the strongest first")}, screen.Beside(columns[0], half+4, columns[1])...)
}
