package homework

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/variants"
)

// A Work is one pupil's answers to one assignment.
type Work struct {
	Mark
	Answers []Answer `json:"answers"`
}

// A Mark is as much of a work as the mark book's first page needs.
type Mark struct {
	// Key tells a work from every other, and Desk the machine on which it was done.
	Key   string `json:"key"`
	Desk  string `json:"desk"`
	Pupil string `json:"pupil"`
	// Right counts the questions that were right at the first try, and Done those that are over, out of Asked.
	Right int `json:"right"`
	Done  int `json:"done"`
	Asked int `json:"asked"`
	// Finished is empty until the last is over.
	Finished Date `json:"finished,omitempty"`
	// Lessons holds the results of those that were part of it.
	Lessons map[string]course.Result `json:"lessons,omitempty"`
}

// An Answer is how one question went.
type Answer struct {
	Question
	// First holds what the pupil answered, up to and with their first mistake.
	First []string `json:"first,omitempty"`
	Wrong bool     `json:"wrong,omitempty"`
	// Hints counts looks at the guide too, and Shown is set if the answer was given away.
	Hints int  `json:"hints,omitempty"`
	Shown bool `json:"shown,omitempty"`
	Done  bool `json:"done,omitempty"`
}

// A Question is what was asked, in full, since the teacher's machine may never have dealt it.
type Question struct {
	// Part and Step count from 0.
	Part int `json:"part"`
	Step int `json:"step"`
	// Label has its number and a title. DealtTo is the pupil's name, if each has their own questions.
	Label   string `json:"label"`
	DealtTo string `json:"dealt_to,omitempty"`
	Variant string `json:"variant"`
	// Board is a FEN or, for a start that is being built, White's rank and Black's with a space between.
	Board    string   `json:"board"`
	Marked   []string `json:"marked,omitempty"`
	Text     string   `json:"text"`
	Solution string   `json:"solution"`
	// Like asks for puzzles that practise the same, if there are any.
	Like *puzzle.Wish `json:"like,omitempty"`
}

// Position returns the board, if it is one.
func (q Question) Position() (engine.Position, bool) {
	v, err := variants.Named(q.Variant)
	if err != nil {
		return engine.Position{}, false
	}
	p, err := engine.ParseFEN(v, q.Board)
	return p, err == nil
}

// Ranks returns the two home ranks of a board that is no position.
func (q Question) Ranks() (white, black string, ok bool) {
	white, black, _ = strings.Cut(q.Board, " ")
	return white, black, (len(white) == 8 || len(white) == 10) && len(black) == len(white) && strings.Trim(white+black, ".KQRBNAC") == ""
}

// Missed reports whether the question took a second try or any help.
func (a Answer) Missed() bool { return a.Wrong || a.Shown || a.Hints > 0 }

// IsRight reports whether the question is over, and earned its mark.
func (a Answer) IsRight() bool { return a.Done && !a.Missed() }

// Said is what the pupil answered first.
func (a Answer) Said() string { return strings.Join(a.First, ", ") }

// Help says what the pupil had, or is empty.
func (a Answer) Help() string {
	switch {
	case a.Shown:
		return "was shown"
	case a.Hints == 1:
		return "1 hint"
	case a.Hints > 1:
		return fmt.Sprint(a.Hints, " hints")
	}
	return ""
}

// Percent is the share of all the questions that were right.
func (m Mark) Percent() int { return 100 * m.Right / max(m.Asked, 1) }

// DealtTo is the name that a pupil's own questions come from, which stays if they are renamed.
func (w Work) DealtTo() string {
	if len(w.Answers) > 0 {
		return w.Answers[0].DealtTo
	}
	return w.Pupil
}

// Sign makes the key depend on the pupil's name, so that a copy under another name cannot replace the work.
func (w *Work) Sign(name string) {
	hash := fnv.New64a()
	fmt.Fprint(hash, w.Key, name)
	w.Key = idOf(hash.Sum64())
}

// count brings the mark up to date with the answers.
func (w *Work) count() {
	w.Right, w.Done = 0, 0
	for _, a := range w.Answers {
		if a.Done {
			w.Done++
		}
		if a.IsRight() {
			w.Right++
		}
	}
}

// Check tidies the words of a work that comes from a file, and says what it lacks.
func (w *Work) Check() error {
	for i := range w.Answers {
		a := &w.Answers[i]
		for _, text := range []*string{&a.Label, &a.Text, &a.Solution, &a.Board} {
			*text = tidy(*text)
		}
		for j := range a.First {
			a.First[j] = tidy(a.First[j])
		}
		if min(a.Part, a.Step, a.Hints) < 0 {
			return fmt.Errorf("answer %d has a number below 0", i+1)
		}
	}
	for _, result := range w.Lessons {
		if result.Right < 0 || result.Right > result.Asked {
			return fmt.Errorf("a lesson has a score of %d out of %d", result.Right, result.Asked)
		}
	}
	switch w.count(); {
	case !wellFormedID().MatchString(w.Key) || !wellFormedID().MatchString(w.Desk):
		return errors.New("its key or its desk is not 16 hexadecimal digits")
	case len(w.Answers) > w.Asked || w.Asked > MostQuestions:
		return fmt.Errorf("it has %d answers to %d questions", len(w.Answers), w.Asked)
	case w.Finished != "":
		return w.Finished.check()
	}
	return nil
}

// progress orders two copies of a work, the later last. It is total, so that the order of gathering does not matter.
func (w Work) progress(other Work) int {
	effort := func(w Work) (n int) {
		for _, a := range w.Answers {
			if n += 1 + len(a.First) + a.Hints; a.Shown {
				n++
			}
		}
		return n
	}
	return cmp.Or(cmp.Compare(w.Done, other.Done), cmp.Compare(effort(w), effort(other)), strings.Compare(w.spelt(), other.spelt()))
}

func (w Work) spelt() string {
	spelt, _ := json.Marshal(w) // it holds only numbers and strings
	return string(spelt)
}

// Merge adds a work to others, in place of any earlier copy of it, and reports whether that changed anything.
func Merge(works []Work, w Work) ([]Work, bool) {
	i, found := slices.BinarySearchFunc(works, w.Key, func(w Work, key string) int { return strings.Compare(w.Key, key) })
	if !found {
		return slices.Insert(works, i, w), true
	}
	isLater := w.progress(works[i]) > 0
	if isLater {
		works[i] = w
	}
	return works, isLater
}
