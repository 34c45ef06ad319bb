package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// RenameLearner gives a learner a name that no other has. Their homework follows them.
func (s *Store) RenameLearner(from, to string) error {
	if err := s.UpdateProgress(func(p *Progress) error { return p.Rename(from, to) }); err != nil {
		return err
	}
	return s.renameWorks(from, tidyName(to))
}

func (s *Store) removedPath(name string) string {
	return filepath.Join(s.removedDir(), filepath.Base(s.learnerPath(name)))
}

func (s *Store) isRemoved(name string) bool {
	_, err := os.Stat(s.removedPath(name))
	return !errors.Is(err, fs.ErrNotExist)
}

// RemoveLearner takes a learner out of the class and the mark book, and sets their progress aside for
// RestoreLearner. They may be known only by what they have handed in.
func (s *Store) RemoveLearner(name string) error {
	book := s.MarkBook()
	row, notInBook := book.Pupil(name)
	if notInBook == nil && book.Pupils[row].Learner != "" && !s.HasLearner(name) {
		return fmt.Errorf("%s is the learner called %q on this machine; remove that learner first", book.Pupils[row].Name, book.Pupils[row].Learner)
	}
	return s.UpdateProgress(func(p *Progress) error {
		learner, err := p.Find(name)
		if err != nil && notInBook != nil {
			return err
		}
		var aside Progress
		if _, err := (filesRead{}).add(s.removedPath(name), &aside); err != nil {
			return err
		}
		if aside.place(tidyName(name)); learner != nil {
			aside.Learners[0].Name = learner.Name
			aside.Learners[0].merge(*learner)
			_ = p.Remove(name) // it has just been found
		}
		data, err := aside.Encode()
		if err != nil {
			return err
		}
		return WriteFile(s.removedPath(name), data)
	})
}

// RestoreLearner undoes RemoveLearner.
func (s *Store) RestoreLearner(name string) error {
	if !s.isRemoved(name) {
		return fmt.Errorf("no learner called %q has been removed", tidyName(name))
	}
	err := s.UpdateProgress(func(p *Progress) error {
		_, err := (filesRead{}).add(s.removedPath(name), p)
		return err
	})
	if err != nil {
		return err
	}
	return os.Remove(s.removedPath(name))
}

// Removed names the learners who can be restored.
func (s *Store) Removed() (names []string) {
	var aside Progress
	paths, _ := filesIn(s.removedDir(), ".json")
	for _, path := range paths {
		_, _ = (filesRead{}).add(path, &aside) // restoring one says what is wrong with it
	}
	for _, learner := range aside.Learners {
		names = append(names, learner.Name)
	}
	return names
}
