package quiz

import (
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
)

// A Quiz asks, takes answers, hints and reveals. Only State and Consult may be called once it is over.
type Quiz interface {
	State() State
	// Answer judges a square, a move or a choice, as typed.
	Answer(typed string) Feedback
	// Hint gives more away each time that it is called.
	Hint() Feedback
	// Reveal gives the answer to the question in hand.
	Reveal() Feedback
	// Consult notes that the learner has looked the answer up, which counts as a hint.
	Consult()
}

// A State is all that there is to show of a quiz.
type State struct {
	// Heading names it in a few words, and Prompt sets its task.
	Heading, Prompt string
	// Caption says where the position comes from, and Footnote whose it is.
	Caption, Footnote string
	Scene             Scene
	// Intro is shown as movement before the first question.
	Intro []Motion

	// Question is nil once the quiz is over.
	Question *Question
	// Feedback is the latest.
	Feedback Feedback
	// Verdict and Afterword may follow the end: how it went, and what to learn from it.
	Verdict, Afterword string
}

// An Input is a kind of answer.
type Input uint8

// The kinds of answer.
const (
	Square Input = iota
	Move
	Choice
)

// A Question is one thing to answer. A quiz may ask several in a row.
type Question struct {
	Text    string
	Wants   Input
	Choices []string
	// Names is set if the text names the move that it wants, and so may say how to enter it.
	Names bool
}

// A Tone is the nature of some feedback.
type Tone uint8

// The tones. Silent is that of no feedback at all.
const (
	Silent Tone = iota
	Right
	Wrong
	Unclear // the input was no answer, and counts for nothing
	Hinted  // a hint, or the answer given away
)

// A Remark is what to say about an answer, and what to draw on the board.
type Remark struct {
	Right bool
	Text  string
	// Good holds squares that are right or safe, and Bad those that are wrong or at fault.
	Good, Bad []engine.Square
	// Moves holds the ways that pieces go, and Attacks runs from each attacker to its square.
	Moves, Attacks []engine.Path
}

// Feedback is what the teacher says and draws after an answer or a call for help.
type Feedback struct {
	Tone Tone
	Remark
	// Err is why the input was Unclear.
	Err error
	// Heard is the learner's answer, spelt the same however it was typed.
	Heard string
	// Given is the answer, if it was revealed and Text does not name it.
	Given string
	// Named holds the squares that an author's words mention, and Labels a few characters to write on squares.
	Named  []engine.Square
	Labels map[engine.Square]string
	// Motions are to be shown as movement first.
	Motions []Motion
}

// NoAnswer is the feedback on input that was none.
func NoAnswer(err error) Feedback {
	return Feedback{Tone: Unclear, Err: err, Remark: Remark{Text: words.Sentence(err.Error())}}
}

// A Motion is a move, and the position in which it is played.
type Motion struct {
	Before engine.Position
	Move   engine.Move
}

// ChoiceFor finds the choice that a text picks: by its number, or by letters that begin it alone.
func (q *Question) ChoiceFor(typed string) (index int, ok bool) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	if n, err := strconv.Atoi(strings.TrimSuffix(typed, ".")); err == nil && n >= 1 && n <= len(q.Choices) {
		return n - 1, true
	}
	fits := 0
	for i, choice := range q.Choices {
		if strings.EqualFold(choice, typed) {
			return i, true
		} else if strings.HasPrefix(strings.ToLower(choice), typed) {
			index = i
			fits++
		}
	}
	return index, fits == 1
}

// OnlyWaits reports whether all that is wanted is to go on.
func (q *Question) OnlyWaits() bool { return q != nil && len(q.Choices) == 1 }
