package course

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/practice"
)

// A Run is one learner's way through a lesson. Every question must be answered rightly before the
// next comes; a step counts as missed if that took a second try or a hint.
type Run struct {
	lesson *Lesson
	index  int
	// question is nil once the step is solved.
	question *Question
	hints    int
	feedback Feedback
	missed   []bool
}

// Begin starts a lesson at its first step.
func Begin(lesson *Lesson) *Run {
	return &Run{lesson: lesson, question: lesson.Steps[0].first, missed: make([]bool, len(lesson.Steps))}
}

// Lesson is the lesson being taken.
func (r *Run) Lesson() *Lesson { return r.lesson }

// Index counts the steps before this one.
func (r *Run) Index() int { return r.index }

// Step is the step in hand.
func (r *Run) Step() *Step { return &r.lesson.Steps[r.index] }

// Question is what is being asked, or nil once the step is solved.
func (r *Run) Question() *Question { return r.question }

// Solved reports whether the step in hand is over.
func (r *Run) Solved() bool { return r.question == nil }

// Finished reports whether the last step is solved.
func (r *Run) Finished() bool { return r.Solved() && r.index == len(r.lesson.Steps)-1 }

// Feedback is the latest in this step.
func (r *Run) Feedback() Feedback { return r.feedback }

// Scene is the board on which the latest feedback is to be drawn.
func (r *Run) Scene() Scene {
	if r.Solved() {
		return r.feedback.end
	}
	return r.question.Scene
}

// Afterword is the author's comment on a step that is solved.
func (r *Run) Afterword() string {
	if r.Solved() {
		return r.Step().then
	}
	return ""
}

// Answer judges a square, a move or a choice, as typed.
func (r *Run) Answer(typed string) Feedback {
	if r.Solved() {
		return r.feedback
	}
	given, err := r.question.read(typed)
	if err != nil {
		r.feedback = unclear(words.Sentence(err.Error()))
		return r.feedback
	}
	r.feedback = r.question.judge(given)
	switch r.feedback.Tone {
	case Right:
		r.question, r.hints = r.feedback.next, 0
	case Wrong:
		r.missed[r.index] = true
		if own, ok := r.Step().replies[given.spelling]; ok && r.question == r.Step().first {
			r.feedback.Text, r.feedback.Named = own, squaresNamedIn(own)
		}
	}
	return r.feedback
}

// Hint gives the next stage of help: the author's hints, then the rule, and at last the answer.
func (r *Run) Hint() Feedback {
	if r.Solved() {
		return r.feedback
	}
	var stages []Feedback
	if r.question == r.Step().first {
		for _, hint := range r.Step().hints {
			stages = append(stages, Feedback{Tone: Hinted, Reply: saying(hint), Named: squaresNamedIn(hint)})
		}
	}
	for _, hint := range append(slices.Clip(r.question.hints), r.question.giveAway()) {
		stages = append(stages, Feedback{Tone: Hinted, Reply: hint})
	}
	r.feedback = stages[min(r.hints, len(stages)-1)]
	r.hints++
	r.missed[r.index] = true
	return r.feedback
}

// Consult notes that the learner has looked the answer up, which counts as a hint.
func (r *Run) Consult() { r.missed[r.index] = r.missed[r.index] || !r.Solved() }

// Place says where the step in hand stands among its kind: "Step 2 of 4", or "Test 1 of 2", since
// to a chess player "check" means something else.
func (r *Run) Place() string {
	place, count := 0, 0
	for i, step := range r.lesson.Steps {
		if step.Check == r.Step().Check {
			if count++; i == r.index {
				place = count
			}
		}
	}
	return fmt.Sprintf("%s %d of %d", map[bool]string{false: "Step", true: "Test"}[r.Step().Check], place, count)
}

// Next goes on from a solved step, and reports whether there was another.
func (r *Run) Next() bool {
	if !r.Solved() || r.Finished() {
		return false
	}
	r.index++
	r.question, r.hints, r.feedback = r.Step().first, 0, Feedback{}
	return true
}

// Score counts the steps of the closing check, and those that were not missed.
func (r *Run) Score() (right, asked int) {
	for i, step := range r.lesson.Steps {
		if step.Check {
			asked++
			if !r.missed[i] {
				right++
			}
		}
	}
	return right, asked
}

// Verdict puts the score into words, and is empty for a lesson without a check.
func (r *Run) Verdict() string {
	switch right, asked := r.Score(); {
	case asked == 0:
		return ""
	case right == asked:
		return fmt.Sprintf("Full marks in the test: %d of %d.", right, asked)
	default:
		return fmt.Sprintf("In the test, %d of %d right at the first try.", right, asked)
	}
}

// ToRevise lists the lessons that the missed steps point to.
func (r *Run) ToRevise() []*Lesson {
	return slices.DeleteFunc(slices.Clone(All()), func(l *Lesson) bool {
		for i, step := range r.lesson.Steps {
			if r.missed[i] && step.Revise == l.ID {
				return false
			}
		}
		return true
	})
}

// NoteIn adds the check's answers to a learner's practice, so that the puzzles take up what was missed.
func (r *Run) NoteIn(record *practice.Record, now time.Time) {
	for i, step := range r.lesson.Steps {
		if step.Check {
			record.Note(now, !r.missed[i], step.topics...)
		}
	}
}

// joined puts sentences together, leaving out the empty ones.
func joined(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}
