package store

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/lessons/course"
)

const (
	rollVersion  = 1
	maxRollBytes = 8 << 20
)

// A roll is what the mark book needs besides the marks.
type roll struct {
	versioned
	// Desk is this machine's id, and SetHere holds those of the assignments that its teacher has set.
	Desk    string   `json:"desk"`
	SetHere []string `json:"set_here,omitempty"`
	Called  []called `json:"called,omitempty"`
	// Removed holds the signers who are left out, as they were called then.
	Removed []called `json:"removed,omitempty"`
}

// called is the name that a teacher has given to a pupil.
type called struct {
	homework.Signer
	As string `json:"as"`
}

func (s *Store) rollPath() string { return filepath.Join(s.marksDir(), "class.json") }

func (s *Store) readRoll() (r roll, err error) {
	if err := readVersioned(s.rollPath(), "class list", rollVersion, maxRollBytes, &r); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return roll{}, cannot("read", s.rollPath(), err)
	}
	return r, nil
}

// updateRoll also gives the machine its id, the first time.
func (s *Store) updateRoll(change func(*roll)) (roll, error) {
	unlock, err := Lock(s.rollPath())
	if err != nil {
		return roll{}, err
	}
	defer unlock()
	r, err := s.readRoll()
	if err != nil {
		return r, err
	}
	before := indented(r)
	if r.Version = rollVersion; r.Desk == "" {
		r.Desk = homework.NewID()
	}
	if change(&r); !bytes.Equal(before, indented(r)) {
		err = WriteFile(s.rollPath(), indented(r))
	}
	return r, err
}

// A MarkBook is the book with all that is known of each pupil.
type MarkBook struct {
	homework.Book
	// Learners has the progress of each pupil, under the name of their row.
	Learners   []Learner
	OwnLessons []*course.Lesson
	// Removed names those who can be restored.
	Removed []string
	// Problems names the files that could not be read. The others still count.
	Problems []error

	roll roll
}

// MarkBook reads the class's marks. It leaves out the pupils who have been removed.
func (s *Store) MarkBook() MarkBook {
	book := s.marksAlone()
	book.OwnLessons, _ = s.OwnLessons() // the list of lessons names one that has a mistake
	book.Removed = s.Removed()
	return book
}

// marksAlone is MarkBook without OwnLessons and Removed.
func (s *Store) marksAlone() MarkBook {
	var progress Progress
	var badProgress error
	var reading sync.WaitGroup
	reading.Go(func() { progress, badProgress = s.Progress() })
	assignments, problems := s.Assignments()
	marks := make([][]homework.Mark, len(assignments))
	for i, a := range assignments {
		var err error
		marks[i], err = s.marks(a)
		problems = append(problems, err)
	}
	r, badRoll := s.readRoll()
	reading.Wait()

	class := homework.Class{Desk: r.Desk, Called: map[homework.Signer]string{}, Fold: remembering(foldName)}
	for _, c := range r.Called {
		class.Called[c.Signer] = tidyName(c.As)
	}
	for _, learner := range progress.Learners {
		class.Learners = append(class.Learners, learner.Name)
	}
	for _, c := range r.Removed {
		if c.Desk == r.Desk && progress.index(c.Name) >= 0 {
			continue // there is a new learner of that name
		}
		for i := range marks {
			marks[i] = slices.DeleteFunc(marks[i], func(m homework.Mark) bool { return m.Desk == c.Desk && class.Fold(m.Pupil) == c.Name })
		}
	}
	book := MarkBook{Book: homework.NewBook(class, assignments, marks), Problems: withoutNil(append(problems, badProgress, badRoll)), roll: r}
	for _, p := range book.Pupils {
		learner := Learner{Name: p.Name}
		if stored, err := progress.Find(cmp.Or(p.Learners...)); err == nil {
			learner.Record, learner.Practice = stored.Record, stored.Practice
		}
		learner.Merge(p.Lessons)
		book.Learners = append(book.Learners, learner)
	}
	return book
}

// remembering saves folding one name for each of its marks.
func remembering(fold func(string) string) func(string) string {
	known := map[string]string{}
	return func(name string) string {
		if known[name] == "" {
			known[name] = fold(name)
		}
		return known[name]
	}
}

// CallPupil gives a row of the mark book another name, which holds for whatever its pupil hands in later.
// Two rows that are given one name become one.
func (s *Store) CallPupil(p homework.Pupil, typed string) error {
	name, err := LearnerName(typed)
	if err != nil {
		return err
	}
	_, err = s.updateRoll(func(r *roll) {
		for _, signer := range p.Signers {
			signer.Desk = cmp.Or(signer.Desk, r.Desk)
			r.Called = append(slices.DeleteFunc(r.Called, func(c called) bool { return c.Signer == signer }), called{signer, name})
		}
	})
	return err
}

// UncallPupil takes back every name that a row has been given, and so parts rows that were joined.
func (s *Store) UncallPupil(p homework.Pupil) error {
	_, err := s.updateRoll(func(r *roll) {
		r.Called = slices.DeleteFunc(r.Called, func(c called) bool { return slices.Contains(p.Signers, c.Signer) })
	})
	return err
}

// Namesake finds another row that would become one with a pupil's, if that were given a name.
func (b MarkBook) Namesake(p homework.Pupil, name string) (other homework.Pupil, found bool) {
	for _, other := range b.Pupils {
		if other.Name != p.Name && foldName(other.Unnumbered) == foldName(tidyName(name)) {
			return other, true
		}
	}
	return other, false
}
