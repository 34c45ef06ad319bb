package homework

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/lessons/quiz"
)

// A Sitting takes a pupil through an assignment, and notes their work. It is a [quiz.Quiz] of the question in hand.
type Sitting struct {
	work  Work
	tasks []Task
	index int
	inner quiz.Quiz
	// answer is the one in hand. It is part of the work once anything has been tried.
	answer Answer
	// fresh is set until the question in hand has counted in the learner's practice, now or at an earlier sitting.
	fresh bool
}

// Sit goes on with a work from its first question that is not over. If all are, the last one is in hand, and is done.
func Sit(tasks []Task, w Work) *Sitting {
	w.Answers, w.Lessons, w.Asked = slices.Clone(w.Answers), maps.Clone(w.Lessons), len(w.Answers)
	s := &Sitting{work: w, tasks: tasks, index: len(tasks) - 1}
	for i, task := range slices.Backward(tasks) {
		s.work.Asked = max(s.work.Asked, task.Number)
		at, leadsIn := s.place(task), s.index == i+1 && s.place(tasks[s.index]) < 0
		if task.Number > 0 && (at < 0 || !w.Answers[at].Done) || task.Number == 0 && leadsIn {
			s.index = i
		}
	}
	s.lay(s.index)
	return s
}

func (s *Sitting) place(t Task) int {
	return slices.IndexFunc(s.work.Answers, func(a Answer) bool { return a.Part == t.Part && a.Step == t.Step })
}

func (s *Sitting) lay(index int) {
	task := s.tasks[index]
	s.index, s.inner, s.answer, s.fresh = index, task.Quiz(), Answer{}, true
	if at := s.place(task); at >= 0 {
		if s.answer = s.work.Answers[at]; s.answer.Missed() || s.answer.Done {
			if s.fresh = false; !s.answer.Wrong && !s.answer.Done {
				s.answer.First = nil // it is asked from its beginning
			}
			return
		}
	}
	s.answer = Answer{Question: task.question(s.inner.State())}
}

// Work returns a copy of the work so far.
func (s *Sitting) Work() Work {
	w := s.work
	w.Answers, w.Lessons = slices.Clone(w.Answers), maps.Clone(w.Lessons)
	return w
}

// Task is the question in hand.
func (s *Sitting) Task() Task { return s.tasks[s.index] }

// Next goes on to another question, and reports whether there is one.
func (s *Sitting) Next() bool {
	if s.index == len(s.tasks)-1 {
		return false
	}
	s.lay(s.index + 1)
	return true
}

// State implements quiz.Quiz.
func (s *Sitting) State() quiz.State { return s.inner.State() }

// Answer implements quiz.Quiz.
func (s *Sitting) Answer(typed string) quiz.Feedback {
	feedback := s.inner.Answer(typed)
	if a := &s.answer; feedback.Tone != quiz.Unclear && !a.Wrong && !a.Shown {
		a.First, a.Wrong = append(slices.Clip(a.First), feedback.Heard), feedback.Tone == quiz.Wrong
	}
	return feedback
}

// Hint implements quiz.Quiz.
func (s *Sitting) Hint() quiz.Feedback {
	feedback, single := s.inner.Hint(), s.tasks[s.index].Single
	s.answer.Hints++
	s.answer.Shown = s.answer.Shown || s.State().Question == nil || single != nil && single.GaveAway()
	return feedback
}

// Reveal implements quiz.Quiz.
func (s *Sitting) Reveal() quiz.Feedback {
	s.answer.Shown = true
	return s.inner.Reveal()
}

// Consult implements quiz.Quiz.
func (s *Sitting) Consult() {
	if s.inner.Consult(); s.State().Question != nil {
		s.answer.Hints++
	}
}

// Note puts what has been done to the question in hand into the work, and reports whether that is news. Learn,
// unless it is nil, adds it to the pupil's own records.
func (s *Sitting) Note(now time.Time) (news bool, learn func(*course.Record, *practice.Record)) {
	task, before := s.tasks[s.index], s.work.spelt()
	at := s.place(task)
	if task.Number == 0 || at >= 0 && s.work.Answers[at].Done || !s.answer.Missed() && len(s.answer.First) == 0 {
		return false, nil
	}
	if s.answer.Done = s.State().Question == nil; at < 0 {
		s.work.Answers = append(s.work.Answers, s.answer)
	} else {
		s.work.Answers[at] = s.answer
	}
	s.work.Asked = max(s.work.Asked, len(s.work.Answers))
	if s.work.count(); s.work.Done == s.work.Asked {
		s.work.Finished = cmp.Or(s.work.Finished, DateOf(now))
	}
	if attempt, isPuzzle := s.inner.(*puzzle.Attempt); isPuzzle {
		if result, ok := attempt.TakeResult(now); ok && s.fresh {
			learn = func(_ *course.Record, record *practice.Record) { result.AddTo(record) }
		}
	} else if s.answer.Done && !slices.ContainsFunc(s.tasks[s.index+1:], func(t Task) bool { return t.Part == task.Part && t.Number > 0 }) {
		learn = s.finishLesson(task, now).AddTo
	}
	return s.work.spelt() != before, learn
}

func (s *Sitting) finishLesson(last Task, now time.Time) course.Entry {
	for _, a := range s.work.Answers {
		if a.Part == last.Part && a.Step <= last.Step {
			last.whole.Settle(a.Step, !a.Missed(), a.Shown)
		}
	}
	last.whole.Settle(last.whole.Lesson().Steps()-1, true, false) // which may be only shown
	entry, _ := last.whole.Entry(course.Record{}, now)
	record := course.Record{Lessons: s.work.Lessons}
	entry.AddTo(&record, &practice.Record{})
	s.work.Lessons = record.Lessons
	return entry
}
