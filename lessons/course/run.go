package course

import (
	"fmt"
	"slices"
	"time"

	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
)

// A Run is one learner's way through a lesson. Every question must be answered rightly before the
// next comes; a step counts as missed if that took a second try or a hint.
type Run struct {
	lesson *Lesson
	index  int
	// question is nil once the step is solved.
	question *question
	hints    int
	feedback quiz.Feedback
	// end is the board of a step that is solved.
	end    quiz.Scene
	missed []bool
}

// Begin starts a lesson at its first step.
func Begin(lesson *Lesson) *Run {
	return &Run{lesson: lesson, question: lesson.steps[0].first, missed: make([]bool, len(lesson.steps))}
}

// Lesson is the lesson being taken.
func (r *Run) Lesson() *Lesson { return r.lesson }

// Index counts the steps before this one.
func (r *Run) Index() int { return r.index }

// step is the step in hand.
func (r *Run) step() *step { return &r.lesson.steps[r.index] }

// Solved reports whether the step in hand is over.
func (r *Run) Solved() bool { return r.question == nil }

// Finished reports whether the last step is solved.
func (r *Run) Finished() bool { return r.Solved() && r.index == len(r.lesson.steps)-1 }

// Scene is the board on which the latest feedback is to be drawn.
func (r *Run) Scene() quiz.Scene {
	if r.Solved() {
		return r.end
	}
	return r.question.Scene
}

// State implements quiz.Quiz, for the step in hand.
func (r *Run) State() quiz.State {
	step := r.step()
	state := quiz.State{Heading: r.place(), Prompt: step.Text, Caption: step.Caption, Intro: step.Intro, Scene: r.Scene(), Feedback: r.feedback}
	if r.Solved() {
		state.Afterword = step.then
	} else {
		state.Question = r.question.asked()
	}
	return state
}

// Answer implements quiz.Quiz.
func (r *Run) Answer(typed string) quiz.Feedback {
	if r.Solved() {
		return r.feedback
	}
	given, err := r.question.read(typed)
	if err != nil {
		return quiz.NoAnswer(err)
	}
	result := r.question.weigh(given)
	switch result.Tone {
	case quiz.Unclear:
		return result.Feedback
	case quiz.Right:
		r.question, r.end, r.hints = result.next, result.end, 0
	case quiz.Wrong:
		r.missed[r.index] = true
		if own, ok := r.step().replies[given.spelling]; ok && r.question == r.step().first {
			result.Text, result.Named = own, squaresNamedIn(own)
		}
	}
	r.feedback = result.Feedback
	return r.feedback
}

// Reveal implements quiz.Quiz.
func (r *Run) Reveal() quiz.Feedback {
	r.Consult()
	solution := r.question.solution
	feedback := r.Answer(solution)
	feedback.Given = solution
	return feedback
}

// Hint gives the next stage of help: the author's hints, then the rule, and at last the answer.
func (r *Run) Hint() quiz.Feedback {
	if r.Solved() {
		return r.feedback
	}
	var stages []quiz.Feedback
	if r.question == r.step().first {
		for _, hint := range r.step().hints {
			stages = append(stages, quiz.Feedback{Tone: quiz.Hinted, Remark: saying(hint), Named: squaresNamedIn(hint)})
		}
	}
	for _, hint := range append(slices.Clip(r.question.hints), r.question.giveAway()) {
		stages = append(stages, quiz.Feedback{Tone: quiz.Hinted, Remark: hint})
	}
	r.feedback = stages[min(r.hints, len(stages)-1)]
	r.hints++
	r.missed[r.index] = true
	return r.feedback
}

// Consult implements quiz.Quiz.
func (r *Run) Consult() {
	if !r.Solved() {
		r.missed[r.index] = true
	}
}

// place says where the step in hand stands among its kind: "Step 2 of 4", or "Test 1 of 2", since
// to a chess player "check" means something else.
func (r *Run) place() string {
	place, count := 0, 0
	for i, step := range r.lesson.steps {
		if step.Check == r.step().Check {
			if count++; i == r.index {
				place = count
			}
		}
	}
	return fmt.Sprintf("%s %d of %d", map[bool]string{false: "Step", true: "Test"}[r.step().Check], place, count)
}

// Next goes on from a solved step, and reports whether there was another.
func (r *Run) Next() bool {
	if !r.Solved() || r.Finished() {
		return false
	}
	r.index++
	r.question, r.hints, r.feedback = r.step().first, 0, quiz.Feedback{}
	return true
}

// Score counts the steps of the closing check, and those that were not missed.
func (r *Run) Score() (right, asked int) {
	for i, step := range r.lesson.steps {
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
		for i, step := range r.lesson.steps {
			if r.missed[i] && step.Revise == l.ID {
				return false
			}
		}
		return true
	})
}

// NoteIn adds the check's answers to a learner's practice, so that the puzzles take up what was missed.
func (r *Run) NoteIn(record *practice.Record, now time.Time) {
	for i, step := range r.lesson.steps {
		if step.Check {
			record.Note(now, !r.missed[i], step.topics...)
		}
	}
}
