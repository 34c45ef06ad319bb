package progress

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	files                       = 8
	firstKingFile, lastKingFile = 1, 6
	// gridLeft is the cells that the heading of a row takes.
	gridLeft = 7
)

// A grid is the size of the map's cells, and the width of the tile in each.
type grid struct{ width, height, tile int }

func (g grid) centre(text string) string { return screen.Pad(screen.Center(text, g.tile), g.tile) }

func (p *progress) grid() grid {
	if p.page().Height == largeHeight {
		return grid{7, 3, 5}
	}
	return grid{4, 1, 3}
}

// look gives each level of mastery a shape and a colour.
func (p *progress) look(m practice.Mastery) (string, lipgloss.Style) {
	t := p.Theme
	return [...]string{t.Glyphs.Dot, t.Glyphs.No, "○", t.Glyphs.Yes}[m], [...]lipgloss.Style{t.Faint, t.Bad, t.Warn, t.Good}[m]
}

// mastery draws the map of king and rook files, its key, and the pair under the cursor.
func (p *progress) mastery(width int) []string {
	t, g, record := p.Theme, p.grid(), p.s.Learner.Practice
	header := screen.Pad(t.Muted.Render("rook"), gridLeft)
	for rook := range files {
		header += screen.Pad(g.centre(p.fileName(rook, rook == p.rook)), g.width)
	}
	lines := []string{p.heading("Castlings mastered", record.PairsMastered(), len(practice.AllPairs()), width), "", header}
	for king := firstKingFile; king <= lastKingFile; king++ {
		for row := range g.height {
			line := screen.Pad("", gridLeft)
			if row == g.height/2 {
				line = screen.Pad(t.Muted.Render("king ")+p.fileName(king, king == p.king), gridLeft)
			}
			for rook := range files {
				line += p.Button(p.cell(king, rook, row), func() { p.pointAt(king, rook) })
			}
			lines = append(lines, line)
		}
	}
	var key []string
	for m := practice.Mastered; m >= practice.Unseen; m-- {
		sign, style := p.look(m)
		key = append(key, style.Render(sign)+" "+t.Muted.Render(m.String()))
	}
	return append(append(lines, "", strings.Join(key, " "), ""), p.detail(width)...)
}

func (p *progress) fileName(file int, chosen bool) string {
	if chosen {
		return p.Theme.Accent.Render(string(rune('a' + file)))
	}
	return p.Theme.Text.Render(string(rune('a' + file)))
}

// cell draws one row of a pair's tile, and the gap after it. A tall tile has half a row of its colour
// above and below its sign.
func (p *progress) cell(king, rook, row int) string {
	t, g, mastery := p.Theme, p.grid(), p.s.Learner.Practice.Mastery(king, rook)
	sign, style := p.look(mastery)
	filled := t.Coloured
	if mastery == practice.Unseen && filled {
		style = t.Rule
	}
	switch edge := row - g.height/2; {
	case king == rook || edge != 0 && (!filled || !t.Terminal.UTF8):
		return screen.Pad("", g.width)
	case edge != 0:
		// The upper half block leaves a seam in some terminals, so the lower one is reversed instead.
		return style.Reverse(edge > 0).Render(strings.Repeat("▄", g.tile)) + screen.Pad("", g.width-g.tile)
	case king == p.king && rook == p.rook:
		if sign = "[" + sign + "]"; mastery == practice.Unseen {
			style = t.Accent
		}
	}
	return style.Reverse(filled).Render(g.centre(sign)) + screen.Pad("", g.width-g.tile)
}

// detail says what the castling under the cursor does, and how the learner has fared with it.
func (p *progress) detail(width int) []string {
	t, pair := p.Theme, practice.Pair(p.king, p.rook)
	answers := t.Muted.Render(practice.Unseen.String())
	if history := p.s.Learner.Practice.Topics[pair]; len(history) > 0 {
		answers = ""
		for _, answer := range history {
			answers += " " + map[bool]string{true: t.Good.Render(t.Glyphs.Yes), false: t.Bad.Render(t.Glyphs.No)}[answer.Right]
		}
	}
	title := screen.Spread(t.Title.Render(fmt.Sprintf("King on %c, rook on %c", 'a'+p.king, 'a'+p.rook)), answers, width)
	journeys := puzzle.PairJourneys(p.king, p.rook)
	lines := append([]string{title}, screen.Wrap(t.Text, journeys, width)...)
	return append(lines, screen.Wrap(t.Muted, "Three right answers running master a pair.", width)...)
}
