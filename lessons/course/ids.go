package course

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/practice"
)

// The lessons that other screens link to. Progress is stored by id, so an id never changes.
const (
	Landing      = "landing"
	WhenToCastle = "when-to-castle"
	TestOut      = "test-out"
	Exam         = "exam"
)

// ForRule returns the id of the lesson on a castling fault.
func ForRule(rule engine.Rule) string {
	return map[engine.Rule]string{
		engine.NoRight:     "rights",
		engine.NoRoom:      "chess480",
		engine.Blocked:     "blocked",
		engine.InCheck:     "in-check",
		engine.Attacked:    "attacked",
		engine.EndsInCheck: "shield",
	}[rule]
}

// lessonOn returns the id of the lesson on a shape or a fault, and is empty for any other topic.
func lessonOn(topic practice.Topic) string {
	switch {
	case topic == practice.TwoSquares:
		return Landing
	case topic.Family() == practice.Shapes:
		return topic.Name()
	}
	return ForRule(engine.Rule(topic.Name()))
}

// Recall says in a sentence or two what there is to know of one of [practice.Castling].
func Recall(topic practice.Topic) string {
	if lesson, ok := Named(lessonOn(topic)); ok {
		return lesson.Recap
	}
	return "An attacked rook, a piece beside the way, a check that has passed: none of these forbids castling."
}
