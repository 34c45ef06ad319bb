package playing

import (
	"fmt"
	"math"
	"strings"

	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

const scoreWidth = len("+10.00 ")

// analysis is the evaluation bar and the best lines, with scores from White's side.
func (m *model) analysis(width int) []screen.Section {
	t, p := m.Theme, m.s.Board().At.Position
	lines, on := m.s.Analysis()
	if !on || !p.HasMoves() {
		return nil
	}
	// The rows stay put while the search catches up with a move.
	rows := []string{t.Muted.Render("Analysing" + t.Glyphs.Ellipsis), evaluationBar(t, 0, width), "", "", ""}
	for i, line := range lines[:min(len(lines), 3)] {
		score := play.ForWhite(p, line.Score)
		if i == 0 {
			rows[0] = screen.Spread(t.Title.Render("Analysis"), t.Muted.Render(fmt.Sprint("depth ", line.Depth)), width)
			rows[1] = evaluationBar(t, computer.WinningChances(score), width)
		}
		moves := text.FitLine(p, line.Moves, width-scoreWidth)
		rows[2+i] = t.Accent.Render(screen.Pad(score.String(), scoreWidth)) + t.Text.Render(t.Moves(text.Line(p, moves)))
	}
	return block(0, rows...)
}

// evaluationBar fills White's share of a bar from the left, by winning chances from -1 to 1.
func evaluationBar(t theme.Theme, chances float64, width int) string {
	cells := width - len("W  B")
	white := int(math.Round((chances + 1) / 2 * float64(cells)))
	return t.Muted.Render("W ") + t.Text.Render(strings.Repeat(t.Glyphs.Full, white)) +
		t.Faint.Render(strings.Repeat(t.Glyphs.Empty, cells-white)) + t.Muted.Render(" B")
}
