package projector

import (
	"fmt"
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
	top, half := []string{t.Title.Render(fmt.Sprintf("Round %d %s %s", m.s.Round(), t.Glyphs.Dot, start))}, width/2
	var castlings []string
	for _, army := range slices.Backward(armies) {
		top = append(top, board.Strip(t, whole, army.Color, ranks, width, height*max(ranks, 2)/(3+ranks+len(armies)))...)
		var blocks [2][]string
		for side, c := range army.Castlings {
			blocks[side] = m.castling(start, c.Castling, half, height/(3+2*len(armies)))
		}
		tall := max(len(blocks[0]), len(blocks[1]))
		castlings = append(castlings, screen.Beside(screen.Block(blocks[0], half, tall), half, screen.Block(blocks[1], half, tall))...)
	}
	countdown := m.countdown(width, min(height-len(top)-len(castlings)-2, height/3))
	return screen.Stack(height, screen.Section{Lines: top}, screen.Gap(1), screen.Section{Lines: castlings}, screen.Gap(2), screen.Section{Lines: countdown})
}

// castling draws king and rook where they land, each with its way there, in a block of that width.
func (m *model) castling(start variants.Start, c engine.Castling, width, height int) []string {
	lines := []string{guide.Ways(m.Theme, m.Theme.Text.Bold(true), c)}
	if c.King.From != engine.NoSquare && c.King.To != engine.NoSquare {
		picture := board.Empty(start.Variant.Files())
		picture.Put(c.King.To, engine.PieceOf(c.Color, engine.King))
		picture.Put(c.Rook.To, engine.PieceOf(c.Color, engine.Rook))
		picture.Arrow(board.Blue, c.King.From, c.King.To)
		picture.Arrow(board.Green, c.Rook.From, c.Rook.To)
		lines = append(lines, board.Strip(m.Theme, picture, c.Color, 1, width, max(height, 2))...)
	}
	for i, line := range lines {
		lines[i] = screen.Center(line, width)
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
		return []string{t.Badge.Render(" Start the clocks ")}
	case left <= time.Minute:
		style = t.Warn
	}
	if height < hugeRows {
		return []string{style.Bold(true).Render(clockface.Seconds(left) + " to study")}
	}
	var lines []string
	for _, row := range clockface.HugeSeconds(left, width, height) {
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
