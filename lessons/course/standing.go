package course

import (
	"slices"

	"github.com/backrank/backrank/lessons/practice"
)

// A Standing says how far a learner has come with a lesson. Its value is the word that scripts are given.
type Standing string

// The standings.
const (
	New    Standing = "new"
	Begun  Standing = "begun"  // left halfway
	Seen   Standing = "seen"   // taken to its end, and not passed
	Waived Standing = "waived" // on the short path, which a test has shown to be needless
	Learnt Standing = "learnt"
)

// Done reports whether the learner has passed a lesson.
func (r Record) Done(lesson string) bool {
	result, finished := r.Lessons[lesson]
	if p, drawn := papers[lesson]; drawn {
		return finished && p.passes(result)
	}
	return finished && !result.Seen
}

// Standing says how far the learner has come with a lesson.
func (r Record) Standing(l *Lesson) Standing {
	_, finished := r.Lessons[l.ID]
	switch _, begun := r.place(l); {
	case r.Done(l.ID):
		return Learnt
	case l.onShortPath() && (r.Done(TestOut) || r.Done(Exam)):
		return Waived
	case begun:
		return Begun
	case finished:
		return Seen
	}
	return New
}

// place returns the bookmark of a lesson that was left halfway. One that no longer fits the lesson is none.
func (r Record) place(l *Lesson) (Bookmark, bool) {
	b := r.Bookmarks[l.ID]
	return b, b.Steps == len(l.steps) && b.Solved >= 0 && b.Solved < b.Steps
}

// CountDone counts the lessons of the course that the learner has passed.
func (r Record) CountDone() int {
	return len(slices.DeleteFunc(ids(), func(id string) bool { return !r.Done(id) }))
}

// KnowsChess reports whether the learner has gone past the first chapter, or passed it over.
func (r Record) KnowsChess() bool {
	return slices.ContainsFunc(All(), func(l *Lesson) bool { return !l.forBeginners() && r.Standing(l) != New })
}

// Next returns the lesson to take after one, or to begin with for nil: that is the one last left halfway,
// if any was. It reports false once nothing is left.
func (r Record) Next(after *Lesson) (*Lesson, bool) {
	skipsChess := r.KnowsChess() && (after == nil || !after.forBeginners())
	from := slices.Index(All(), after) + 1
	left := slices.DeleteFunc(slices.Concat(All()[from:], All()[:from]), func(l *Lesson) bool {
		standing := r.Standing(l)
		return l == after || l.ID == TestOut || standing == Learnt || standing == Waived || l.forBeginners() && skipsChess && standing != Begun
	})
	if len(left) == 0 {
		return nil, false
	}
	if begun := slices.DeleteFunc(slices.Clone(left), func(l *Lesson) bool { return r.Standing(l) != Begun }); after == nil && len(begun) > 0 {
		return slices.MaxFunc(begun, func(a, b *Lesson) int { return r.Bookmarks[a.ID].compare(r.Bookmarks[b.ID]) }), true
	}
	return left[0], true
}

// CalledFor reports whether a lesson teaches something that the learner got wrong when last asked.
func (l *Lesson) CalledFor(record practice.Record) bool {
	return slices.ContainsFunc(practice.Castling(), func(topic practice.Topic) bool {
		answers := record.Topics[topic]
		return lessonOn(topic) == l.ID && len(answers) > 0 && !answers[len(answers)-1].Right
	})
}
