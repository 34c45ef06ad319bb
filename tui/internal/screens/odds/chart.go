package odds

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

const (
	maxWidth, maxHeight = 110, 34
	// roomyHeight is the height above which a blank row can be spared.
	roomyHeight = 21
	// keyWidth is the column left of the chart, where each row of figures shows its bar.
	keyWidth = 6
)

// A series is the bars of one way of choosing. They differ in width as well as colour.
type series struct {
	chances    []*big.Rat
	bar, style lipgloss.Style
	width      int
}

func (m *model) page() screen.Page { return m.Page(maxWidth, maxHeight) }

func (m *model) View() string {
	t, page, method := m.Theme, m.page(), m.s.Method
	frame := screen.Frame{Title: []string{"Odds of the dice"}}
	var body []string
	for _, row := range m.controls() {
		body = append(body, row.View(m.Shell))
	}
	body = append(body, screen.Block(screen.Wrap(t.Muted, method.Summary(), page.Width), page.Width, 2)...)

	rolled, uniform := m.s.Of[method], m.s.Uniform
	both := [2]series{{m.chances(rolled), t.Accent, t.Accent, 4}, {m.chances(uniform), t.Faint, t.Muted, 2}}
	legend := []string{
		"",
		m.key(both[0]) + t.Text.Render(method.Title()+": each start "+text.StartChances(rolled)+"; mean rolls "+text.MeanRolls(rolled)),
		m.key(both[1]) + t.Muted.Render("A uniform draw: each start "+text.StartChances(uniform)),
	}
	if page.Height > roomyHeight {
		body = append(body, "")
	}
	column := (page.Width - keyWidth) / len(both[0].chances)
	figures := m.figures(both, column)
	bars := m.bars(both, column, page.Height-len(body)-len(figures)-len(legend))
	return page.Render(frame, slices.Concat(body, bars, figures, legend))
}

func (m *model) key(s series) string { return screen.Pad(m.slice(s, 6), keyWidth) }

// across lays out a cell for each file.
func across(key string, column int, cell func(file int) string) string {
	row := screen.Pad(key, keyWidth)
	for file := range variants.Chess960.Files() {
		row += screen.Center(cell(file), column)
	}
	return row
}

// bars stand on zero, and the tallest fills the height.
func (m *model) bars(both [2]series, column, height int) []string {
	tallest := slices.MaxFunc(slices.Concat(both[0].chances, both[1].chances), (*big.Rat).Cmp)
	rows := make([]string, height)
	for i := range rows {
		rows[i] = across("", column, func(file int) string {
			cell := ""
			for _, s := range both {
				share, _ := new(big.Rat).Quo(s.chances[file], tallest).Float64()
				eighths := int(math.Round(share*float64(8*height))) - 8*(height-1-i)
				cell += m.slice(s, eighths)
			}
			return cell
		})
	}
	return rows
}

// slice draws one row of a bar that reaches so many eighths above the row's foot.
func (m *model) slice(s series, eighths int) string {
	if eighths >= 8 && m.Theme.Coloured { // a full block leaves seams between rows in many fonts
		return s.bar.Reverse(true).Render(strings.Repeat(" ", s.width))
	}
	return s.bar.Render(strings.Repeat(m.Theme.Glyphs.Eighths[min(max(eighths, 0), 8)], s.width))
}

func (m *model) figures(both [2]series, column int) []string {
	t := m.Theme
	rows := []string{across("", column, func(file int) string { return t.Title.Render(engine.SquareAt(file, 0).String()) })}
	for _, s := range both {
		rows = append(rows,
			across(m.key(s), column, func(file int) string { return s.style.Render(s.chances[file].RatString()) }),
			across("", column, func(file int) string { return s.style.Render(text.Percent(s.chances[file])) }))
	}
	return rows
}
