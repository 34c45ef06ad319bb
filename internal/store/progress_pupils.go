package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/words"
)

// RenameLearner gives a learner, or a row of the mark book, a name that no other has. All their homework follows them.
func (s *Store) RenameLearner(from, to string) error {
	book := s.marksAlone()
	pupil, found, err := book.rowOf(from)
	if err != nil {
		return err
	}
	was, is := homework.Signer{Desk: book.roll.Desk, Name: foldName(tidyName(from))}, foldName(tidyName(to))
	isLearner := !found || slices.Contains(pupil.Learners, was.Name)
	switch other, taken := book.Namesake(pupil, to); {
	case found && taken && (!isLearner || !slices.Contains(other.Learners, is)): // or else the class refuses it
		return fmt.Errorf("the mark book has a pupil called %q already; if the two are one, rename the row there", other.Name)
	case isLearner && slices.ContainsFunc(book.roll.Removed, func(c called) bool { return c.Desk == was.Desk && c.Name == is }):
		return fmt.Errorf("a pupil called %q was removed, and still has marks; add a surname or an initial", tidyName(to))
	case !isLearner:
		return s.CallPupil(pupil, to)
	}
	if err := s.UpdateProgress(func(p *Progress) error { return p.Rename(from, to) }); err != nil {
		return err
	}
	if err := s.renameWorks(from, tidyName(to)); err != nil || len(pupil.Signers) < 2 {
		return err
	}
	// What was gathered keeps its signature.
	pupil.Signers = slices.DeleteFunc(pupil.Signers, func(signer homework.Signer) bool { return signer == was })
	return s.CallPupil(pupil, to)
}

func (s *Store) removedPath(name string) string {
	return filepath.Join(s.removedDir(), filepath.Base(s.learnerPath(name)))
}

// rowOf finds the row that a name stands for. It refuses a learner's name that the book shows in any other way,
// since another pupil's marks may go with it.
func (b MarkBook) rowOf(name string) (pupil homework.Pupil, found bool, err error) {
	var rows []string
	for _, p := range b.Pupils {
		if slices.Contains(append([]string{foldName(p.Name), foldName(p.Unnumbered)}, p.Learners...), foldName(tidyName(name))) {
			pupil, rows = p, append(rows, p.Name)
		}
	}
	switch {
	case len(rows) > 1:
		err = fmt.Errorf("%s could be %s; choose the row in the mark book", tidyName(name), words.Or(rows))
	case len(rows) == 1 && foldName(pupil.Name) != foldName(tidyName(name)):
		err = fmt.Errorf("%s is called %s in the mark book; choose that row there", tidyName(name), pupil.Name)
	}
	return pupil, len(rows) == 1, err
}

// RemoveLearner is RemovePupil for a learner or a row, by name.
func (s *Store) RemoveLearner(name string) error {
	if pupil, found, err := s.marksAlone().rowOf(name); err != nil {
		return err
	} else if found {
		return s.RemovePupil(pupil, name)
	}
	return s.setAside(name, name) // which says what is wrong
}

// RemovePupil takes a row out of the mark book, and its learner out of the class. All that is theirs is set aside
// under a name, for RestoreLearner.
func (s *Store) RemovePupil(pupil homework.Pupil, name string) error {
	for _, learner := range pupil.Learners {
		if err := s.setAside(learner, name); err != nil {
			return err
		}
	}
	if pupil.Desks() == 0 {
		return nil
	}
	_, err := s.updateRoll(func(r *roll) {
		for _, signer := range pupil.Signers {
			r.Removed = append(r.Removed, called{signer, tidyName(name)})
		}
	})
	return err
}

// setAside keeps a learner's progress under the name that will restore it.
func (s *Store) setAside(learner, under string) error {
	return s.UpdateProgress(func(p *Progress) error {
		found, err := p.Find(learner)
		if err != nil {
			return err
		}
		aside := Progress{Current: tidyName(under)}
		if _, err := (filesRead{}).add(s.removedPath(under), &aside); err != nil {
			return err
		}
		aside.place(found.Name).merge(*found)
		data, err := aside.Encode()
		if err != nil {
			return err
		}
		_ = p.Remove(learner) // it has just been found
		return WriteFile(s.removedPath(under), data)
	})
}

// RestoreLearner undoes RemoveLearner.
func (s *Store) RestoreLearner(name string) error {
	isTheirs := func(removed string) bool { return foldName(removed) == foldName(tidyName(name)) }
	r, err := s.readRoll()
	hasMarks := slices.ContainsFunc(r.Removed, func(c called) bool { return isTheirs(c.As) })
	if hasMarks {
		_, err = s.updateRoll(func(r *roll) { r.Removed = slices.DeleteFunc(r.Removed, func(c called) bool { return isTheirs(c.As) }) })
	}
	if hasProgress := exists(s.removedPath(name)); err != nil || hasMarks && !hasProgress {
		return err
	} else if !hasProgress {
		return fmt.Errorf("no learner called %q has been removed", tidyName(name))
	}
	err = s.UpdateProgress(func(p *Progress) error {
		_, err := (filesRead{}).add(s.removedPath(name), p)
		return err
	})
	if err != nil {
		return err
	}
	return os.Remove(s.removedPath(name))
}

// Removed names those who can be restored.
func (s *Store) Removed() (names []string) {
	files, _ := filesIn(s.removedDir(), namedHere(".json")) // restoring one says what is wrong with it
	for _, file := range files {
		if aside, err := (filesRead{}).add(file.path, &Progress{}); err == nil {
			names = append(names, aside.Current)
		}
	}
	r, _ := s.readRoll()
	for _, c := range r.Removed {
		names = append(names, c.As)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
