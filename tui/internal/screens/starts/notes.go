package starts

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
)

// mostArrows keeps a line legible on one board.
const mostArrows = 4

// notes draws the topics, scrolled so that the one in hand is in the middle.
func (m *model) notes(width, height int) []string {
	t := m.Theme
	var rows []string
	middle := 0
	for i, topic := range m.s.Topics {
		if topic.Heading != "" {
			rows = append(rows, "", t.Accent.Render(topic.Heading))
		}
		sign, style, first := t.Faint.Render(t.Glyphs.Dot), t.Muted, len(rows)
		if i == m.s.Cursor {
			sign, style = t.Accent.Render(t.Glyphs.Pointer), t.Title
		}
		for _, row := range screen.Bullet(sign, style, t.Moves(topic.Text), width) {
			rows = append(rows, m.Item(row, &m.topics, i))
		}
		if i == m.s.Cursor {
			middle = (first + len(rows)) / 2
		}
	}
	first := screen.FirstInSight(middle, len(rows), height)
	return rows[first:min(first+height, len(rows))]
}

// drawTopic rings the men that the topic in hand is about, and draws its first moves.
func (m *model) drawTopic(picture *board.Picture, p engine.Position) {
	if len(m.s.Topics) == 0 {
		return
	}
	topic, arrows := m.s.Topics[m.s.Cursor], 0
	picture.Ring(board.Yellow, topic.Squares...)
	for _, move := range topic.Moves {
		if move != engine.NullMove && arrows < mostArrows {
			picture.MoveArrow([...]board.Brush{board.Green, board.Blue}[p.Turn()], p, move)
			arrows++
		}
		p = p.Play(move)
	}
}
