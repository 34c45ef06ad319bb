package text

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/variants"
)

// StartTitle names a start by its variant, number and letters.
func StartTitle(start variants.Start) string { return start.Variant.Title() + " " + start.String() }

// Card gives a start's card in words alone.
func Card(start variants.Start) string {
	return StartTitle(start) + "\n" + strings.Join(cardLines(start, Width), "\n") + "\n"
}

// BoardAndCard draws a start with its card beside it.
func BoardAndCard(start variants.Start) string {
	const gutter = 3
	board := strings.Split(strings.TrimSuffix(Board(engine.NewPosition(start)), "\n"), "\n")
	indent := len(board[0]) + gutter
	card := cardLines(start, Width-indent)
	rows := make([]string, max(len(board), len(card)))
	copy(rows, board)
	for i, line := range card {
		rows[i] = fmt.Sprintf("%-*s%s", indent, rows[i], line)
	}
	return strings.Join(rows, "\n") + "\n"
}

func cardLines(start variants.Start, width int) []string {
	const nameWidth = len("O-O-O  ")
	var lines []string
	add := func(name, paragraph string, indent int) {
		for line := range strings.Lines(WrapAt(paragraph, width-indent)) {
			lines, name = append(lines, fmt.Sprintf("%-*s%s", indent, name, strings.TrimSpace(line))), ""
		}
	}
	card := lessons.NewCard(start)
	for _, army := range card.Armies {
		if len(card.Armies) > 1 {
			add("", army.Color.Title()+":", 0)
		}
		for _, castling := range army.Castlings {
			words := words.Sentence(castling.Note)
			if castling.Possible() {
				words = Route(castling.Castling) + "\n" + words
			}
			add(castling.Name, words, nameWidth)
		}
		add("", army.PawnNote(), 0)
		add("", army.AdjustmentNote(), 0)
	}
	return lines
}
