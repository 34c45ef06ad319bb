package plain

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/course"
)

// rightsText says what the screen shows by marking the rooks.
func rightsText(scene course.Scene) string {
	return "Rooks that may still castle: " + squareList(scene.Position.Setup().Rights) + "."
}

// spokenRank reads White's home rank, in which '.' is an empty square.
func spokenRank(letters string) string {
	squares := make([]string, len(letters))
	for file := range len(letters) {
		squares[file] = fmt.Sprintf("%s empty", engine.SquareAt(file, 0))
		if kind := engine.KindOf(letters[file]); kind != engine.NoKind {
			squares[file] = fmt.Sprintf("%s %s", engine.SquareAt(file, 0), kind)
		}
	}
	return "White's rank: " + strings.Join(squares, ", ") + "."
}
