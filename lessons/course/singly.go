package course

import (
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
)

// Singly returns each of a run's steps as a run of its own, which leads to no other lesson.
func (r *Run) Singly() (runs []*Run) {
	for _, s := range r.steps {
		s.Revise = ""
		runs = append(runs, Begin(&Lesson{steps: []step{s}}, nil))
	}
	return runs
}

// Solution is the right answer to the step in hand, as [quiz.Feedback] would have heard it, with any replies.
func (r *Run) Solution() (solution string) {
	separator := ""
	for q := r.step().first; q != nil; q = q.answered().next {
		right := q.answered()
		solution, separator = solution+separator+right.Heard, map[quiz.Input]string{quiz.Choice: ": ", quiz.Square: ", ", quiz.Move: " "}[q.Wants]
		if last := len(right.Motions) - 1; last > 0 && right.next != nil {
			solution += " " + right.Motions[last].Before.SAN(right.Motions[last].Move)
		}
	}
	return solution
}

// Questions counts the steps that ask something.
func (l *Lesson) Questions() int {
	count := l.Steps()
	for _, s := range l.steps {
		if len(s.first.Choices) == 1 {
			count--
		}
	}
	return count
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
