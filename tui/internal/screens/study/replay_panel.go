package study

import (
	"fmt"
	"slices"

	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	leastMoveRows = 4
	mostWays      = 4
)

// replayPanel stacks the game's particulars, its moves, the comment and the ways on. The moves give way to the rest.
func (m *model) replayPanel(width, height int) []string {
	head, ways := append(m.particulars(width), rule(m.Theme, width)), m.wayRows(width)
	room := height - len(head) - len(ways)
	comment := m.commentRows(width, room-leastMoveRows-1)
	if m.at == nil || m.at.End().Parent == nil {
		return slices.Concat(head, comment)
	}
	if len(comment) > 0 {
		comment = append([]string{rule(m.Theme, width)}, comment...)
	}
	return slices.Concat(head, m.moves.Draw(m.Shell, m.at, room-len(comment), m.label(), m.s.Show), comment, ways)
}

func (m *model) particulars(width int) []string {
	const rowsEach = 2
	brief := func(style lipgloss.Style, paragraph string) []string {
		lines := screen.Wrap(style, fmt.Sprintf("%.200s", paragraph), width)
		if len(lines) > rowsEach {
			lines[rowsEach-1] = screen.Cut(lines[rowsEach-1]+" "+lines[rowsEach], width)
		}
		return lines[:min(len(lines), rowsEach)]
	}
	return slices.Concat(brief(m.Theme.Title, m.s.Ending), brief(m.Theme.Muted, text.Occasion(m.s.Game.Tags)), brief(m.Theme.Muted, m.s.Opening))
}

func (m *model) wayRows(width int) []string {
	if !m.choosing() {
		return nil
	}
	ways := m.at.Children
	title := fmt.Sprintf("%d ways on ", len(ways))
	return append([]string{m.Theme.Muted.Render(title) + rule(m.Theme, width-len(title))},
		m.ways.Draw(m.Shell, len(ways), width, mostWays, func(i int) string { return m.Theme.Moves(text.Preview(ways[i])) })...)
}

type wrapping struct {
	text  string
	width int
	rows  []string
}

// commentRows returns the page of the comment that is in sight. Pages go round.
func (m *model) commentRows(width, height int) []string {
	// A comment may be a million characters long, so it is wrapped once and not for every frame.
	if remarks := m.s.Remarks(); remarks != m.wrapped.text || width != m.wrapped.width {
		m.wrapped = wrapping{remarks, width, screen.Wrap(lipgloss.NewStyle(), remarks, width)}
	}
	rows := m.wrapped.rows
	if len(rows) <= height {
		return rows
	}
	perPage := max(height-1, 1)
	pages := (len(rows) + perPage - 1) / perPage
	page := m.commentPage % pages
	more := m.Theme.Key.Render("space") + m.Theme.Muted.Render(fmt.Sprintf(" more (%d of %d)", page+1, pages))
	return append(slices.Clone(rows[page*perPage:min((page+1)*perPage, len(rows))]), more)
}
