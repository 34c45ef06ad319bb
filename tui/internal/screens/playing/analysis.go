package playing

import (
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/analysis"
)

func (m *model) analysis(width int) []screen.Section {
	p := m.s.Board().At.Position
	lines, on := m.s.Analysis()
	if !on || !p.HasMoves() {
		return nil
	}
	return block(0, analysis.Rows(m.Theme, "Analysis", p, lines, width)...)
}
