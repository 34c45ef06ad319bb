package course

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/backrank/backrank/lessons/quiz"
)

// A Run is one learner's way through a lesson. Every question must be answered rightly before the
// next comes, but for those of the exam and the test, which take one answer.
type Run struct {
	lesson *Lesson
	steps  []step
	index  int
	// question is nil once the step is solved.
	question *question
	hints    int
	feedback quiz.Feedback
	// end is the board of a step that is solved.
	end   quiz.Scene
	marks []mark
}

// A mark says how much help a step took.
type mark uint8

const (
	unaided mark = iota
	missed       // a second try, or a hint
	given        // the answer itself
)

// Begin starts a lesson at its first step. Only one that is [Lesson.Drawn] needs random, and takes
// long enough to be felt.
func Begin(lesson *Lesson, random *rand.Rand) *Run {
	steps := lesson.steps
	if lesson.Drawn() {
		steps = lesson.paper.draw(random)
	}
	return &Run{lesson: lesson, steps: steps, question: steps[0].first, marks: make([]mark, len(steps))}
}

// Lesson is the lesson being taken.
func (r *Run) Lesson() *Lesson { return r.lesson }

// Index counts the steps before this one.
func (r *Run) Index() int { return r.index }

// step is the step in hand.
func (r *Run) step() *step { return &r.steps[r.index] }

// Solved reports whether the step in hand is over.
func (r *Run) Solved() bool { return r.question == nil }

// Finished reports whether no step is left to take.
func (r *Run) Finished() bool {
	failed := r.lesson.Drawn() && r.lesson.paper.endsAtAMiss() && r.marks[r.index] != unaided
	return r.Solved() && (r.index == len(r.steps)-1 || failed)
}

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
	if !r.Solved() {
		state.Question = r.question.asked()
	} else if state.Afterword = step.then; r.marks[r.index] != unaided && step.Revise != "" && !r.lesson.Drawn() {
		state.Afterword = "Type revise for a whole lesson on this."
		if step.then != "" {
			state.Afterword = step.then + " " + state.Afterword
		}
	}
	return state
}

// Answer implements quiz.Quiz.
func (r *Run) Answer(typed string) quiz.Feedback {
	if r.Solved() {
		return r.feedback
	}
	answer, err := r.question.read(typed)
	if err != nil {
		return quiz.NoAnswer(err)
	}
	result := r.question.weigh(answer)
	result.Heard = r.question.worded(answer)
	switch result.Tone {
	case quiz.Unclear:
		return result.Feedback
	case quiz.Right:
		r.question, r.end, r.hints = result.next, result.end, 0
	case quiz.Wrong:
		r.mark(missed)
		if own, ok := r.step().replies[answer.spelling]; ok && r.question == r.step().first {
			result.Text, result.Named = own, squaresNamedIn(own)
		}
		if r.lesson.Drawn() {
			r.question, r.end = nil, r.question.Scene.Bare()
		}
	}
	r.feedback = result.Feedback
	return r.feedback
}

func (r *Run) mark(m mark) { r.marks[r.index] = max(r.marks[r.index], m) }

// Reveal implements quiz.Quiz.
func (r *Run) Reveal() quiz.Feedback {
	r.mark(given)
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
	r.mark(missed)
	if r.hints++; r.hints >= len(stages) {
		r.mark(given)
	}
	return r.feedback
}

// Consult implements quiz.Quiz.
func (r *Run) Consult() {
	if !r.Solved() {
		r.mark(missed)
	}
}

// place says where the step in hand stands among its kind: "Step 2 of 4", or "Test 1 of 2", since
// to a chess player "check" means something else.
func (r *Run) place() string {
	place, count := 0, 0
	for i, step := range r.steps {
		if step.Check == r.step().Check {
			if count++; i == r.index {
				place = count
			}
		}
	}
	kind := map[bool]string{false: "Step", true: "Test"}[r.step().Check]
	if r.lesson.Drawn() {
		kind = "Question"
	}
	return fmt.Sprintf("%s %d of %d", kind, place, count)
}

// Next goes on from a solved step, and reports whether there was another.
func (r *Run) Next() bool {
	if !r.Solved() || r.Finished() {
		return false
	}
	r.goTo(r.index + 1)
	return true
}

func (r *Run) goTo(index int) {
	r.index, r.question, r.hints, r.feedback = index, r.steps[index].first, 0, quiz.Feedback{}
}
