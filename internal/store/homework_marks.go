package store

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/backrank/backrank/internal/homework"
)

// The works on one assignment share a file. Its first line holds their marks alone, so that the mark book
// opens without reading an answer, and each line after that is a work.

const (
	marksVersion  = 1
	maxMarksBytes = 256 << 20
)

type marksLine struct {
	versioned
	Marks []homework.Mark `json:"marks"`
}

func (s *Store) marksDir() string { return filepath.Join(s.dataDir, "marks") }

func (s *Store) marksPath(a homework.Assignment) string {
	return filepath.Join(s.marksDir(), a.ID+".jsonl")
}

func (s *Store) marks(a homework.Assignment) ([]homework.Mark, error) {
	file, err := os.Open(s.marksPath(a))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var first marksLine
	if err == nil {
		defer file.Close()
		lines := bufio.NewScanner(file)
		lines.Buffer(nil, maxMarksBytes)
		lines.Scan()
		if err = lines.Err(); json.Unmarshal(lines.Bytes(), &first) != nil || first.Version != marksVersion {
			err = cmp.Or(err, decodeVersioned(lines.Bytes(), "marks", marksVersion, &first)) // which is slower, and says why
		}
	}
	if err != nil {
		return nil, cannot("read", s.marksPath(a), err)
	}
	for i := range first.Marks {
		first.Marks[i].Pupil = tidyName(first.Marks[i].Pupil)
	}
	return first.Marks, nil
}

// Works reads all that has been done of an assignment, here or elsewhere.
func (s *Store) Works(a homework.Assignment) (works []homework.Work, err error) {
	data, err := readWithin(s.marksPath(a), maxMarksBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	first, rest, _ := bytes.Cut(data, []byte("\n"))
	if err == nil {
		err = decodeVersioned(first, "marks", marksVersion, &marksLine{})
	}
	for line := range bytes.Lines(rest) {
		var w homework.Work
		if err == nil && len(bytes.TrimSpace(line)) > 0 {
			err = cmp.Or(decodeWhole(line, &w), checkWork(&w))
			works, _ = homework.Merge(works, w)
		}
	}
	if err != nil {
		return nil, cannot("read", s.marksPath(a), err)
	}
	return works, nil
}

func checkWork(w *homework.Work) (err error) {
	w.Pupil, err = LearnerName(w.Pupil)
	return cmp.Or(err, w.Check())
}

// updateWorks reads, changes and writes under a lock. A file that cannot be read is left as it is.
func (s *Store) updateWorks(a homework.Assignment, change func([]homework.Work) ([]homework.Work, bool)) error {
	unlock, err := Lock(s.marksPath(a))
	if err != nil {
		return err
	}
	defer unlock()
	works, err := s.Works(a)
	if err != nil {
		return err
	}
	works, changed := change(works)
	if !changed {
		return nil
	}
	var text bytes.Buffer
	first, lines := marksLine{versioned: versioned{marksVersion}}, json.NewEncoder(&text)
	for _, w := range works {
		first.Marks = append(first.Marks, w.Mark)
	}
	err = lines.Encode(first)
	for _, w := range works {
		err = cmp.Or(err, lines.Encode(w))
	}
	if err != nil {
		return err
	}
	return WriteFile(s.marksPath(a), text.Bytes())
}

func signedBy(desk, learner string) func(homework.Mark) bool {
	return func(m homework.Mark) bool { return m.Desk == desk && foldName(m.Pupil) == foldName(tidyName(learner)) }
}

// WorkOf returns what a learner has done of an assignment on this machine, or else a new work.
func (s *Store) WorkOf(a homework.Assignment, learner string) (homework.Work, error) {
	r, badRoll := s.updateRoll(func(*roll) {})
	works, err := s.Works(a)
	if i := slices.IndexFunc(works, func(w homework.Work) bool { return signedBy(r.Desk, learner)(w.Mark) }); i >= 0 {
		return works[i], badRoll
	}
	return homework.Work{Mark: homework.Mark{Key: homework.NewID(), Desk: r.Desk, Pupil: learner}}, cmp.Or(badRoll, err)
}

// SaveWork keeps a learner's work, unless another window has come further with it.
func (s *Store) SaveWork(a homework.Assignment, w homework.Work) error {
	return s.updateWorks(a, func(works []homework.Work) ([]homework.Work, bool) {
		if i := slices.IndexFunc(works, func(other homework.Work) bool { return signedBy(w.Desk, w.Pupil)(other.Mark) }); i >= 0 {
			w.Key = works[i].Key // two windows may each have begun it
		}
		return homework.Merge(works, w)
	})
}

// A Homework is an assignment as it stands for one learner.
type Homework struct {
	homework.Assignment
	// Mark is nil until it is begun. SetHere is set on the teacher's machine.
	Mark    *homework.Mark
	SetHere bool
}

// IsDone reports whether every question is over.
func (t Homework) IsDone() bool { return t.Mark != nil && t.Mark.Finished != "" }

// HomeworkOf lists a learner's assignments, and the files that cannot be read.
func (s *Store) HomeworkOf(learner string) (tasks []Homework, problems []error) {
	assignments, problems := s.Assignments()
	tasks, unread := s.howTheyStand(assignments, learner)
	return tasks, append(problems, unread...)
}

// Owed is the current homework that a learner has yet to finish, as far as it can be read.
func (s *Store) Owed(learner string, now time.Time) []Homework {
	assignments, _ := s.Assignments()
	tasks, _ := s.howTheyStand(slices.DeleteFunc(assignments, func(a homework.Assignment) bool { return !a.IsCurrent(now) }), learner)
	return slices.DeleteFunc(tasks, Homework.IsDone)
}

func (s *Store) howTheyStand(assignments []homework.Assignment, learner string) (tasks []Homework, problems []error) {
	r, err := s.readRoll()
	problems = append(problems, err)
	for _, a := range assignments {
		task := Homework{Assignment: a, SetHere: slices.Contains(r.SetHere, a.ID)}
		marks, err := s.marks(a)
		if i := slices.IndexFunc(marks, signedBy(r.Desk, learner)); i >= 0 {
			task.Mark = &marks[i]
		}
		tasks, problems = append(tasks, task), append(problems, err)
	}
	return tasks, withoutNil(problems)
}

func withoutNil(problems []error) []error {
	return slices.DeleteFunc(problems, func(err error) bool { return err == nil })
}

// renameWorks has a learner's homework follow them to a new name.
func (s *Store) renameWorks(from, to string) error {
	tasks, _ := s.HomeworkOf(from) // what cannot be read cannot be changed
	var problems []error
	for _, task := range tasks {
		if task.Mark == nil {
			continue
		}
		problems = append(problems, s.updateWorks(task.Assignment, func(works []homework.Work) ([]homework.Work, bool) {
			for i := range works {
				if works[i].Key == task.Mark.Key {
					works[i].Pupil = to
				}
			}
			return works, true
		}))
	}
	return cmp.Or(problems...)
}
