package course

import (
	"fmt"
	"slices"
	"time"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/practice"
)

// Tally says of each step that is over whether it was right at the first try.
func (r *Run) Tally() []bool {
	tally := make([]bool, r.index, r.index+1)
	if r.Solved() {
		tally = append(tally, false)
	}
	for i := range tally {
		tally[i] = r.marks[i] == unaided
	}
	return tally
}

// result scores the test. A lesson is passed with half of that right at the first try and none of its
// answers given away; in a lesson without a test, that goes for the answers of every step.
func (r *Run) result() Result {
	var result Result
	tally, gaveAway := r.Tally(), false
	for i, step := range r.steps {
		if step.Check {
			result.Asked++
			gaveAway = gaveAway || r.marks[i] == given
			if i < len(tally) && tally[i] {
				result.Right++
			}
		}
	}
	switch {
	case r.lesson.Drawn():
		result.Seen = !r.lesson.paper.passes(result)
	case result.Asked == 0:
		result.Seen = slices.Contains(r.marks, given)
	default:
		result.Seen = gaveAway || 2*result.Right < result.Asked
	}
	return result
}

// Passed reports whether a finished run counts as learning the lesson.
func (r *Run) Passed() bool { return !r.result().Seen }

// Ending sums a finished run up: a title, the score, and what to take away.
func (r *Run) Ending() []string {
	result, p := r.result(), r.lesson.paper
	switch {
	case p != nil && !result.Seen:
		return []string{"Passed", fmt.Sprintf("You have %d of %d.", result.Right, result.Asked), p.passed}
	case p != nil && p.endsAtAMiss():
		return []string{"Not this time", fmt.Sprintf("It takes all %d.", result.Asked), p.failed}
	case p != nil:
		return []string{"Not passed yet", fmt.Sprintf("You have %d of %d, and the pass mark is %d.", result.Right, result.Asked, p.passMark),
			fmt.Sprintf("Your mistakes point to %s, and revise takes you through all. %s", words.Count(len(r.ToRevise()), "lesson"), p.failed)}
	case result.Seen:
		return []string{"Seen, not yet learnt", "To pass, find the answers yourself, and get half the test right first time.", r.lesson.Recap}
	case result.Asked == 0:
		return []string{"Lesson done", "", r.lesson.Recap}
	case result.Right == result.Asked:
		return []string{"Lesson done", fmt.Sprintf("Full marks in the test: %d of %d.", result.Right, result.Asked), r.lesson.Recap}
	}
	return []string{"Lesson done", fmt.Sprintf("In the test, %d of %d right at the first try.", result.Right, result.Asked), r.lesson.Recap}
}

// ToRevise lists the lessons that the missed steps point to, in the order of those steps.
func (r *Run) ToRevise() (lessons []*Lesson) {
	if r.lesson.ID == TestOut {
		return nil // the short path is the quicker cure
	}
	for i, step := range r.steps {
		if lesson, ok := Named(step.Revise); ok && r.marks[i] != unaided {
			lessons = append(slices.DeleteFunc(lessons, func(l *Lesson) bool { return l == lesson }), lesson)
		}
	}
	return lessons
}

// Resume goes to the place at which the learner left the lesson, and reports whether that is past its start.
func (r *Run) Resume(record Record) bool {
	b, begun := record.place(r.lesson)
	if !begun {
		return false
	}
	for i := range r.marks {
		if slices.Contains(b.Given, i+1) {
			r.marks[i] = given
		} else if slices.Contains(b.Missed, i+1) {
			r.marks[i] = missed
		}
	}
	r.goTo(b.Solved)
	return b.Solved > 0
}

func (r *Run) bookmark(now time.Time) Bookmark {
	b := Bookmark{At: now}
	if r.Finished() || r.lesson.Drawn() {
		return b
	}
	for i, m := range r.marks {
		switch m {
		case missed:
			b.Missed = append(b.Missed, i+1)
		case given:
			b.Given = append(b.Given, i+1)
		}
	}
	if b.Solved = len(r.Tally()); b.comparePlace(Bookmark{}) != 0 {
		b.Steps = len(r.steps)
	}
	return b
}

// An Entry is what there is to record of a run at one moment. It shares nothing with the run.
type Entry struct {
	lesson   string
	bookmark Bookmark
	// result is nil until the run is finished. Then the test's answers join the learner's practice, so
	// that the puzzles take up what was missed.
	result  *Result
	answers []testAnswer
}

type testAnswer struct {
	right  bool
	topics []practice.Topic
}

// Entry returns what is to be recorded now, and reports whether that is news to a record.
func (r *Run) Entry(record Record, now time.Time) (Entry, bool) {
	e := Entry{lesson: r.lesson.ID, bookmark: r.bookmark(now)}
	if !r.Finished() {
		return e, e.bookmark.comparePlace(record.Bookmarks[e.lesson]) != 0
	}
	e.result = new(r.result())
	e.result.Done = now
	for i, right := range r.Tally() {
		if r.steps[i].Check {
			e.answers = append(e.answers, testAnswer{right, r.steps[i].topics})
		}
	}
	return e, true
}

// AddTo writes the entry into a learner's records.
func (e Entry) AddTo(lessons *Record, answers *practice.Record) {
	if lessons.move(e.lesson, e.bookmark); e.result != nil {
		lessons.Finish(e.lesson, *e.result)
	}
	for _, answer := range e.answers {
		answers.Note(e.bookmark.At, answer.right, answer.topics...)
	}
}
