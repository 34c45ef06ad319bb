package study

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/theme"
	"github.com/backrank/backrank/tui/internal/widget/bars"
)

// A graph draws White's chances through a game, rising from the bottom, across so many columns.
type graph struct {
	*review.Review
	width int
}

// span returns the first and last positions that a column stands for, as counts of plies.
func (g graph) span(x int) (first, last int) {
	positions := len(g.Moves) + 1
	first = x * positions / g.width
	return first, max((x+1)*positions/g.width-1, first)
}

// pointedAt is the position that speaks for a column: the one after its worst error, or else its last.
func (g graph) pointedAt(x int) int {
	first, last := g.span(min(x, g.width-1))
	for plies := last; plies >= first; plies-- {
		if g.verdictAt(plies) > g.verdictAt(last) {
			last = plies
		}
	}
	return last
}

func (g graph) verdictAt(plies int) review.Verdict {
	if plies == 0 {
		return review.OK
	}
	return g.Moves[plies-1].Verdict
}

// columnOf is the middle one of the columns that stand for a position.
func (g graph) columnOf(plies int) int {
	var columns []int
	for x := range g.width {
		if first, last := g.span(x); first <= plies && plies <= last {
			columns = append(columns, x)
		}
	}
	return columns[len(columns)/2]
}

// rows draws the graph, and under it a row that marks the errors and the position on the board.
func (g graph) rows(t theme.Theme, shown, height int) []string {
	rows := make([]strings.Builder, height+1)
	area, cursor := areaStyle(t), g.columnOf(shown)
	for x := range g.width {
		plies, style, sign := g.pointedAt(x), area, " "
		if x == cursor {
			plies, style, sign = shown, area.Foreground(t.Accent.GetForeground()), t.Accent.Render("▲")
		} else if v := g.verdictAt(plies); v != review.OK && x == g.columnOf(plies) {
			sign = styleOf(t, v).Render([...]string{review.Inaccuracy: t.Glyphs.Dot, review.Mistake: "?", review.Blunder: t.Glyphs.No}[v])
		}
		score, known := g.Score(plies)
		for y := range height {
			if known {
				rows[y].WriteString(bars.Cell(t, style, review.Percent(score)/100, y, height))
			} else {
				rows[y].WriteString(t.Faint.Render(t.Glyphs.Dot))
			}
		}
		rows[height].WriteString(sign)
	}
	lines := make([]string, len(rows))
	for y := range rows {
		lines[y] = rows[y].String()
	}
	return lines
}

// areaStyle makes White's part of the graph the lighter one, whatever the terminal's background.
func areaStyle(t theme.Theme) lipgloss.Style {
	if t.Dark || !t.Coloured {
		return t.Muted.Background(t.Rule.GetForeground())
	}
	return t.Text.Foreground(t.Rule.GetForeground()).Background(t.Muted.GetForeground())
}
