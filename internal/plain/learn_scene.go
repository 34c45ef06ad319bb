package plain

import "github.com/backrank/backrank/lessons/course"

// rightsText says what the screen shows by marking the rooks.
func rightsText(scene course.Scene) string {
	return "Rooks that may still castle: " + squareList(scene.Position.Setup().Rights) + "."
}
