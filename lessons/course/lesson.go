package course

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

// A Lesson is a few steps on one subject. It is not changed once it has been read.
type Lesson struct {
	ID, Title, Chapter string
	// About introduces the lesson in a list, and Recap is what to remember from it.
	About, Recap string
	// A lesson has either steps, or a paper from which they are drawn.
	steps []step
	paper *paper
	// source is kept only of a teacher's lesson.
	source string
}

// Drawn reports whether the lesson is a test whose questions are new at each sitting.
func (l *Lesson) Drawn() bool { return l.paper != nil }

// Cover is a board that stands for the lesson: that of its first step, if that is always the same.
func (l *Lesson) Cover() quiz.Scene {
	if l.Drawn() {
		return rankScene(variants.Chess960, "........")
	}
	return l.steps[0].first.Scene
}

// Steps counts the lesson's steps.
func (l *Lesson) Steps() int {
	if l.Drawn() {
		return len(l.paper.items)
	}
	return len(l.steps)
}

// A step is a sentence or two and something to do.
type step struct {
	// Check is set for the closing steps, which are scored.
	Check bool
	Text  string
	// Caption says where the position comes from.
	Caption string
	// Intro is shown as movement before the first question.
	Intro []quiz.Motion
	// Revise is the id of the lesson to offer when this step is missed.
	Revise string

	first *question
	// then is said once the step is solved.
	then string
	// hints come before those that the first question works out for itself.
	hints []string
	// replies holds the author's words for wrong answers, by the answer's usual spelling.
	replies map[string]string
	topics  []practice.Topic
}

// A question is one thing to answer. A step may ask several in a row.
type question struct {
	Text    string
	Wants   quiz.Input
	Choices []string
	Scene   quiz.Scene

	// hints lead toward the solution, which is one right answer as a learner would type it.
	hints    []quiz.Remark
	solution string
	weigh    func(answer) outcome
	// sought holds the right moves, where the learner has to find one and is not told it.
	sought []engine.Move
	// placing is the rank on which a piece is being placed, where a file is answer enough.
	placing engine.Color
}

// answered is what the solution leads to.
func (q *question) answered() outcome {
	right, _ := q.read(q.solution) // every solution is played when its lesson is read
	feedback := q.weigh(right)
	feedback.Heard = q.worded(right)
	return feedback
}

// An outcome is the feedback on an answer. A right one leads to the next question or, if there is
// none, ends the step on a scene.
type outcome struct {
	quiz.Feedback
	next *question
	end  quiz.Scene
}

func wrong(r quiz.Remark) outcome {
	return outcome{Feedback: quiz.Feedback{Tone: quiz.Wrong, Remark: r}}
}

func wrongAt(text string, bad ...engine.Square) outcome {
	return wrong(quiz.Remark{Text: text, Bad: bad})
}

func solved(r quiz.Remark, end quiz.Scene, motions ...quiz.Motion) outcome {
	return outcome{Feedback: quiz.Feedback{Tone: quiz.Right, Remark: r, Motions: motions}, end: end}
}

func onTo(next *question, r quiz.Remark, motions ...quiz.Motion) outcome {
	return outcome{Feedback: quiz.Feedback{Tone: quiz.Right, Remark: r, Motions: motions}, next: next}
}

func saying(text string, good ...engine.Square) quiz.Remark {
	return quiz.Remark{Text: text, Good: good}
}
