package projector

import (
	"slices"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/clockface"
	"github.com/backrank/backrank/variants"
)

// hugeRows is the least height of the countdown's digits.
const hugeRows = 5

// start draws the home rank as large as it can, since that is what the room must copy, and under it the castlings and the countdown.
func (m *model) start(start variants.Start, width, height int) []string {
	t, armies := m.Theme, lessons.NewCard(start).Armies
	whole, ranks := board.Unmarked(engine.NewPosition(start)), 1
	if start.Advanced != "" {
		ranks = 3
	}
	lines := []string{t.Title.Render(start.String())}
	for _, army := range slices.Backward(armies) {
		lines = append(lines, board.Strip(t, whole, army.Color, ranks, width, height*max(ranks, 2)/(3+ranks+len(armies)))...)
	}
	for _, army := range slices.Backward(armies) {
		half := width / 2
		low, high := m.castling(start, army.Castlings[0].Castling, half-1, height/(3+2*len(armies))), m.castling(start, army.Castlings[1].Castling, half-1, height/(3+2*len(armies)))
		lines = append(lines, screen.Beside(low, half, high)...)
	}
	return append(lines, m.countdown(width, height-len(lines))...)
}

// castling draws king and rook alone on their rank, with their ways, in a block of that width.
func (m *model) castling(start variants.Start, c engine.Castling, width, height int) []string {
	picture := board.Empty(start.Variant.Files())
	if c.King.To != engine.NoSquare {
		picture.Put(c.King.From, engine.PieceOf(c.Color, engine.King))
		picture.Put(c.Rook.From, engine.PieceOf(c.Color, engine.Rook))
		c.Faults = nil
		picture.ShowCastling(c)
	}
	lines := append([]string{guide.Ways(m.Theme, m.Theme.Text.Bold(true), c)}, board.Strip(m.Theme, picture, c.Color, 1, width, max(height, 2))...)
	for i, line := range lines {
		lines[i] = screen.Pad(screen.Center(line, width), width)
	}
	return lines
}

// left rounds up, so that the face shows no tenths, and no zero before the time is over.
func (m *model) left() time.Duration {
	return (m.s.StudyLeft() + time.Second - 1).Truncate(time.Second)
}

func (m *model) studyNote() string {
	if m.left() == 0 {
		return ""
	}
	return ", " + clockface.Seconds(m.left()) + " to study it"
}

func (m *model) countdown(width, height int) []string {
	t, left := m.Theme, m.left()
	style := t.Accent
	switch {
	case left == 0:
		return []string{"", t.Badge.Render(" Start the clocks ")}[max(2-height, 0)/2:]
	case left <= time.Minute:
		style = t.Warn
	}
	if height <= hugeRows {
		return []string{style.Bold(true).Render(clockface.Seconds(left) + " to study")}
	}
	lines := []string{""}
	for _, row := range clockface.HugeSeconds(left, width, height-1) {
		lines = append(lines, style.Render(row))
	}
	return lines
}

func (m *model) NextFrame() time.Duration {
	if left := m.s.StudyLeft(); left > 0 {
		return left%time.Second + time.Millisecond
	}
	return 0
}
