package text

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/variants"
)

// puzzlesToAPage fills the 60 or so lines that a printer gives a sheet.
const puzzlesToAPage = 4

// Worksheet lays puzzles out to be printed. Form feeds end its pages, and the answers have their own.
func Worksheet(v *variants.Variant, puzzles []puzzle.Puzzle) string {
	var sheet, answers strings.Builder
	fmt.Fprintf(&sheet, "Castling puzzles: %s\nWhite's pieces are in upper case.%12s %s\n", v.Title(), "Name", blank(Width-46))
	for i, p := range puzzles {
		if i > 0 && i%puzzlesToAPage == 0 {
			sheet.WriteString("\f")
		}
		fmt.Fprintf(&sheet, "\n%d. %s (%s to move)\n\n%s", i+1, p.Kind.Title(), p.Position.Turn().Title(), question(p))
		fmt.Fprintf(&answers, "\n%-4s%s\n", fmt.Sprint(i+1, "."), strings.ReplaceAll(WrapAt(p.Explanation, Width-4), "\n", "\n    "))
	}
	return sheet.String() + "\f\nAnswers\n" + answers.String()
}

func blank(width int) string { return strings.Repeat("_", width) }

// question puts the prompt, and room for the answer, beside the board.
func question(p puzzle.Puzzle) string {
	board := strings.Split(strings.TrimRight(Board(p.Position), "\n"), "\n")
	column := 4
	for _, line := range board {
		column = max(column, len(line)+4)
	}
	width := Width - column
	beside := strings.Split(WrapAt(p.Prompt, width)+"\n\n"+answerRoom(p.Kind, width), "\n")

	var out strings.Builder
	for i := range max(len(board), len(beside)) {
		line := ""
		if i < len(board) {
			line = board[i]
		}
		if i < len(beside) {
			line = fmt.Sprintf("%-*s%s", column, line, beside[i])
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}

func answerRoom(kind puzzle.Kind, width int) string {
	switch kind {
	case puzzle.Landing:
		return "King " + blank(6) + "   Rook " + blank(6)
	case puzzle.Legal:
		return "[ ] Yes   [ ] No, because\n\n" + blank(width)
	}
	return blank(width)
}
