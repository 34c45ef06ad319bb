package page

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/backrank/backrank/lessons/course"
)

// recap is what to remember from a lesson.
type recap string

func (recap) template() string { return "recap" }

// Handout is a lesson with each step worked out on its diagram, and then its test to be done on the
// paper. A lesson that is drawn, such as the exam, is a worksheet, and only that needs random.
func Handout(lesson *course.Lesson, random *rand.Rand) Page {
	teaching, scored := lesson.Apart(random)
	var test []Question
	for _, q := range scored {
		test = append(test, ofQuiz(q))
	}
	if lesson.Drawn() {
		return Worksheet(lesson.Title, "", test)
	}
	p := Page{Title: lesson.Title, Note: lesson.About}
	for i, q := range teaching {
		step := workOut(q).example()
		step.Heading = fmt.Sprint("Step ", i+1)
		p.Parts = append(p.Parts, step)
	}
	if slices.ContainsFunc(p.Parts, func(step Part) bool { return len(step.(example).Figure.Castlings) > 0 }) {
		p.Note += "\n" + arrowKey
	}
	if lesson.Recap != "" {
		p.Parts = append(p.Parts, recap(lesson.Recap))
	}
	if len(test) > 0 {
		p.Parts = append(p.Parts, Heading("Test yourself"), questions{1, test}, Heading("Answers"), answers{1, test})
	}
	return p
}

const arrowKey = "A black arrow is the king's way, and a white one the rook's. A piece in a ring stays where it is."
