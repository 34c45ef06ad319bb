package analysis

import (
	"fmt"
	"math"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

// HeadRows is how many rows stand above the first line.
const HeadRows = 2

const scoreWidth = len("+10.00 ")

// Rows draws a title, the bar and the lines, with scores from White's side. There are always as many
// rows, so that they stay put while the search catches up with a move.
func Rows(t theme.Theme, title string, p engine.Position, lines []computer.Line, width int) []string {
	rows := make([]string, HeadRows+session.AnalysisLines)
	rows[0], rows[1] = t.Muted.Render("Analysing"+t.Glyphs.Ellipsis), evaluationBar(t, 0, width)
	for i, line := range lines[:min(len(lines), session.AnalysisLines)] {
		score := computer.ForWhite(p, line.Score)
		if i == 0 {
			rows[0] = screen.Spread(t.Title.Render(title), t.Muted.Render(fmt.Sprint("depth ", line.Depth)), width)
			rows[1] = evaluationBar(t, computer.WinningChances(score), width)
		}
		moves := text.FitLine(p, line.Moves, width-scoreWidth)
		rows[HeadRows+i] = t.Accent.Render(screen.Pad(score.String(), scoreWidth)) + t.Text.Render(t.Moves(movetree.Written(p, moves)))
	}
	return rows
}

// evaluationBar fills White's share of a bar from the left, by winning chances from -1 to 1.
func evaluationBar(t theme.Theme, chances float64, width int) string {
	cells := width - len("W  B")
	white := int(math.Round((chances + 1) / 2 * float64(cells)))
	return t.Muted.Render("W ") + t.Text.Render(strings.Repeat(t.Glyphs.Full, white)) +
		t.Faint.Render(strings.Repeat(t.Glyphs.Empty, cells-white)) + t.Muted.Render(" B")
}
