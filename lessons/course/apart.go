package course

import (
	"math/rand/v2"

	"github.com/backrank/backrank/lessons/quiz"
)

// Apart returns each step as a quiz of its own, which leads to no other lesson: first those that teach,
// and then those that are scored. Random is as for [Begin].
func (l *Lesson) Apart(random *rand.Rand) (teaching, scored []quiz.Quiz) {
	for _, run := range Begin(l, random).Singly() {
		if run.step().Check {
			scored = append(scored, run)
		} else {
			teaching = append(teaching, run)
		}
	}
	return teaching, scored
}
