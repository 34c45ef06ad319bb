package homework

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/puzzle"
)

// A Trouble is how the class has done at one question. Where each pupil had their own puzzles, those that practise
// the same count as one.
type Trouble struct {
	// Question is, of several, one that got the commonest wrong answer.
	Question
	// Missed names those who were wrong at first or had help, out of so many who were Asked. Where several
	// questions count as one, a pupil counts for each.
	Missed []string
	Asked  int
	// Commonest is the wrong answer that was given most, so many Times. It is empty if none was.
	Commonest string
	Times     int
}

func (a Assignment) partTitle(q Question) string {
	if q.Part >= len(a.Parts) {
		return "Question"
	}
	return a.Parts[q.Part].Title
}

// varies reports whether a question is one of a kind of which each pupil has another.
func (a Assignment) varies(q Question) bool {
	return a.Own && q.Like != nil && q.Part < len(a.Parts) && (a.Parts[q.Part].Wish != nil || a.Parts[q.Part].Lesson == course.Exam)
}

// Troubles lists the questions of some works, the most missed first.
func (a Assignment) Troubles(works []Work) (troubles []Trouble) {
	type key struct {
		part, step int
		what       string
	}
	places, wrongs := map[key]int{}, []map[string][]Question{}
	for _, w := range works {
		for _, answer := range w.Answers {
			k := key{answer.Part, answer.Step, answer.Board}
			if a.varies(answer.Question) {
				answer.Label = answer.Like.String()
				k = key{what: answer.Label}
			}
			at, known := places[k]
			if !known {
				at, places[k] = len(troubles), len(troubles)
				troubles, wrongs = append(troubles, Trouble{Question: answer.Question}), append(wrongs, map[string][]Question{})
			}
			t := &troubles[at]
			if answer.Missed() {
				t.Question, t.Missed = answer.Question, append(t.Missed, w.Pupil)
			}
			if answer.Missed() || answer.Done {
				t.Asked++
			}
			if answer.Wrong {
				wrongs[at][answer.Said()] = append(wrongs[at][answer.Said()], answer.Question)
			}
		}
	}
	for i := range troubles {
		for _, said := range slices.Sorted(maps.Keys(wrongs[i])) {
			if t, to := &troubles[i], wrongs[i][said]; len(to) > t.Times {
				t.Question, t.Commonest, t.Times = to[0], said, len(to)
			}
		}
	}
	slices.SortStableFunc(troubles, func(a, b Trouble) int {
		return cmp.Or(len(b.Missed)-len(a.Missed), a.Asked-b.Asked, a.Part-b.Part, a.Step-b.Step)
	})
	return troubles
}

// Practice drafts homework on one of an assignment's questions: the puzzle or its lesson again, and then puzzles
// that practise the same.
func (a Assignment) Practice(q Question, now time.Time) Assignment {
	title := []rune("Practice: " + a.partTitle(q))
	practice := Assignment{Due: NextWeek(now), Own: q.Like != nil}
	if q.Part < len(a.Parts) {
		if part := a.Parts[q.Part]; q.Step < len(part.Puzzles) {
			practice.Parts = []Part{{Title: "Once more", Questions: 1, Puzzles: part.Puzzles[q.Step : q.Step+1]}}
		} else if part.Lesson != "" && (part.Lesson != course.Exam || q.Like == nil) {
			practice.Parts = []Part{part}
		}
	}
	if q.Like != nil {
		like := *q.Like
		like.Count, title = puzzle.UsualCount, []rune("Practice: "+like.String())
		if q.Part < len(a.Parts) && a.Parts[q.Part].Wish != nil && like.Theme == a.Parts[q.Part].Wish.Theme {
			set := a.Parts[q.Part].Wish
			like.Count, like.Easiest, like.Hardest = min(like.Count, set.Count), set.Easiest, set.Hardest
		}
		practice.Parts = append(practice.Parts, OfWish(like))
	}
	practice.Title = strings.TrimSpace(string(title[:min(len(title), longestTitle)]))
	return practice
}
