package course

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// A Record is one learner's way through the lessons, by their ids. The zero value is a new learner's.
type Record struct {
	// Lessons holds those that were taken to their end.
	Lessons   map[string]Result   `json:"lessons,omitempty"`
	Bookmarks map[string]Bookmark `json:"bookmarks,omitempty"`
}

// A Result says when a lesson was first finished, and how its test has gone at best.
type Result struct {
	Done time.Time `json:"done"`
	// Right counts the test's steps that were right at the first try, out of Asked.
	Right int `json:"right"`
	Asked int `json:"asked"`
	// Seen is set until the lesson has been passed.
	Seen bool `json:"seen,omitempty"`
}

// A Bookmark is the place at which a lesson was left. One with only a time says that the lesson has been
// finished or begun afresh since, so that merging an older record does not bring a stale place back.
type Bookmark struct {
	At time.Time `json:"at"`
	// Solved counts the steps that are behind the learner, out of Steps.
	Solved int `json:"solved,omitempty"`
	Steps  int `json:"steps,omitempty"`
	// Missed holds the numbers of the steps that took a second try or a hint, and Given those whose
	// answer was given away.
	Missed []int `json:"missed,omitempty"`
	Given  []int `json:"given,omitempty"`
}

// Finish records a finished lesson. Taking it again can only better the result.
func (r *Record) Finish(lesson string, result Result) {
	result.Done = result.Done.UTC().Truncate(time.Second)
	if old, done := r.Lessons[lesson]; done {
		if old.Done.Before(result.Done) {
			result.Done = old.Done
		}
		if old.compareScore(result) > 0 {
			result.Right, result.Asked = old.Right, old.Asked
		}
		result.Seen = result.Seen && old.Seen
	}
	if r.Lessons == nil {
		r.Lessons = map[string]Result{}
	}
	r.Lessons[lesson] = result
}

// Percent is the score out of 100, and 0 for a lesson without a test.
func (r Result) Percent() int { return int(100 * float64(r.Right) / float64(max(r.Asked, 1))) }

// compareScore is a total order, so that merges agree whatever their order.
func (r Result) compareScore(other Result) int {
	return cmp.Or(cmp.Compare(r.Percent(), other.Percent()), cmp.Compare(r.Asked, other.Asked), cmp.Compare(r.Right, other.Right))
}

// compare is a total order too, in which the later is the greater.
func (b Bookmark) compare(other Bookmark) int {
	return cmp.Or(b.At.Compare(other.At), b.comparePlace(other))
}

func (b Bookmark) comparePlace(other Bookmark) int {
	return cmp.Or(cmp.Compare(b.Solved, other.Solved), cmp.Compare(b.Steps, other.Steps),
		slices.Compare(b.Missed, other.Missed), slices.Compare(b.Given, other.Given))
}

// move puts a lesson's bookmark at a new place, even if the clock has been set back.
func (r *Record) move(lesson string, to Bookmark) {
	old := r.Bookmarks[lesson]
	if old.comparePlace(to) == 0 {
		return
	}
	if to.At = to.At.Truncate(time.Millisecond); !to.At.After(old.At) {
		to.At = old.At.Add(time.Millisecond)
	}
	r.keep(lesson, to)
}

func (r *Record) keep(lesson string, b Bookmark) {
	if r.Bookmarks == nil {
		r.Bookmarks = map[string]Bookmark{}
	}
	b.At = b.At.UTC()
	r.Bookmarks[lesson] = slices.MaxFunc([]Bookmark{r.Bookmarks[lesson], b}, Bookmark.compare)
}

// Merge adds what another machine knows of the same learner. The order of merges does not matter, and a
// repeat changes nothing.
func (r *Record) Merge(other Record) {
	for lesson, result := range other.Lessons {
		r.Finish(lesson, result)
	}
	for lesson, b := range other.Bookmarks {
		r.keep(lesson, b)
	}
}

// OwnLessons names the lesson files that the learner has passed.
func (r Record) OwnLessons() []string {
	return ownNames(slices.DeleteFunc(slices.Collect(maps.Keys(r.Lessons)), func(id string) bool { return r.Lessons[id].Seen }))
}
