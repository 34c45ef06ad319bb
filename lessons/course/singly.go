package course

import (
	"strings"

	"github.com/backrank/backrank/lessons/practice"
)

// Singly returns each of a run's steps as a run of its own, which leads to no other lesson.
func (r *Run) Singly() (runs []*Run) {
	for _, s := range r.steps {
		s.Revise = ""
		runs = append(runs, Begin(&Lesson{steps: []step{s}}, nil))
	}
	return runs
}

// Solution is the right answer to the step in hand, as [quiz.Feedback] would have heard it.
func (r *Run) Solution() string {
	var answers []string
	for q := r.step().first; q != nil; q = q.answered().next {
		answers = append(answers, q.answered().Heard)
	}
	return strings.Join(answers, ", ")
}

// Topics lists what the step in hand exercises.
func (r *Run) Topics() []practice.Topic { return r.step().topics }

// GaveAway reports whether the answer to the step in hand has been told.
func (r *Run) GaveAway() bool { return r.marks[r.index] == given }

// Settle ends a step that was taken singly, and those before it.
func (r *Run) Settle(index int, right, gaveAway bool) {
	r.index, r.question = index, nil
	if gaveAway {
		r.mark(given)
	} else if !right {
		r.mark(missed)
	}
}
