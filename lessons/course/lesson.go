package course

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/reply"
)

// A Lesson is a few steps on one subject. It is not changed once it has been read.
type Lesson struct {
	ID, Title, Chapter string
	// About introduces the lesson in a list, and Recap is what to remember from it.
	About, Recap string
	Steps        []Step
}

// A Step is a sentence or two and something to do.
type Step struct {
	// Check is set for the closing steps, which are scored.
	Check bool
	Text  string
	// Caption says where the position comes from.
	Caption string
	// Intro is shown as movement before the first question.
	Intro []Motion
	// Revise is the id of the lesson to offer when this step is missed.
	Revise string

	first *Question
	// then is said once the step is solved.
	then string
	// hints come before those that the first question works out for itself.
	hints []string
	// replies holds the author's words for wrong answers, by the answer's usual spelling.
	replies map[string]string
	topics  []practice.Topic
}

// A Motion is a move to be shown as movement.
type Motion struct {
	Before engine.Position
	Move   engine.Move
}

// An Input is a kind of answer.
type Input uint8

// The kinds of answer.
const (
	Square Input = iota
	Move
	Choice
)

// A Question is one thing to answer. A step may ask several in a row.
type Question struct {
	Text    string
	Wants   Input
	Choices []string
	Scene   Scene

	// hints lead toward the solution, which is one right answer as a learner would type it.
	hints    []reply.Reply
	solution string
	judge    func(answer) Feedback
	// placing is the rank on which a piece is being placed, where a file is answer enough.
	placing engine.Color
}

// A Tone is the nature of some feedback.
type Tone uint8

// The tones. Silent is that of no feedback at all.
const (
	Silent Tone = iota
	Right
	Wrong
	// Unclear answers input that was no answer, and counts for nothing.
	Unclear
	Hinted
)

// Feedback is what the teacher says and draws after an answer or a call for a hint.
type Feedback struct {
	Tone Tone
	reply.Reply
	// Named holds the squares that an author's words mention.
	Named []engine.Square
	// Labels holds a few characters to write on squares.
	Labels map[engine.Square]string
	// Motions are to be shown as movement first.
	Motions []Motion

	// A right answer leads to the next question or, if there is none, ends the step on a scene.
	next *Question
	end  Scene
}

func wrong(r reply.Reply) Feedback { return Feedback{Tone: Wrong, Reply: r} }

func wrongAt(text string, bad ...engine.Square) Feedback {
	return wrong(reply.Reply{Text: text, Bad: bad})
}

func unclear(text string) Feedback { return Feedback{Tone: Unclear, Reply: reply.Reply{Text: text}} }

func solved(r reply.Reply, end Scene, motions ...Motion) Feedback {
	return Feedback{Tone: Right, Reply: r, Motions: motions, end: end}
}

func onTo(next *Question, r reply.Reply, motions ...Motion) Feedback {
	return Feedback{Tone: Right, Reply: r, Motions: motions, next: next}
}

func saying(text string, good ...engine.Square) reply.Reply {
	return reply.Reply{Text: text, Good: good}
}
