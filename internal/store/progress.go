package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/backrank/backrank/lessons/course"
)

// Progress reads every learner's progress. Where nothing has been stored yet, there are no learners.
func (s *Store) Progress() (Progress, error) {
	progress, _, err := s.readClass()
	return progress, err
}

// UpdateProgress reads the whole class, changes it and writes it back under a lock, so that two copies
// of the program lose nothing. Nothing is written if the change fails, or if a file is damaged or
// comes from a newer version.
func (s *Store) UpdateProgress(change func(*Progress) error) error {
	unlock, err := Lock(s.ProgressPath())
	if err != nil {
		return err
	}
	defer unlock()
	progress, read, err := s.readClass()
	if err == nil {
		err = change(&progress)
	}
	if err != nil {
		return err
	}
	removeLeftovers(filepath.Join(s.learnersDir(), "*"))
	if len(progress.Learners) > 0 {
		progress.Current = progress.CurrentName()
	}
	return s.writeClass(progress, read)
}

// Learner reads one learner, and the current one if the name is empty. A name that is not yet
// known gives a new learner, who is stored by their first update. The learner has a usable name
// even when their file cannot be read, so that a lesson can go on unrecorded.
func (s *Store) Learner(name string) (Learner, error) {
	progress, _, readErr := s.readAround(name)
	learner, err := progress.enrol(name)
	if err != nil {
		return Learner{Name: DefaultLearner}, err
	}
	return *learner, readErr
}

// HasLearner reports whether anything is stored under a name.
func (s *Store) HasLearner(name string) bool {
	progress, _, _ := s.readAround(name) // a learner whose file is damaged is still there
	return progress.index(name) >= 0
}

// UpdateLearner changes one learner as UpdateProgress does, and returns them as they now stand.
// An empty name means the current learner, and a new name adds one.
func (s *Store) UpdateLearner(name string, change func(*Learner)) (updated Learner, err error) {
	err = s.changeLearner(name, func(_ *Progress, learner *Learner) {
		change(learner)
		updated = *learner
	})
	return updated, err
}

// RecordPractice changes a learner, and makes them the current one.
func (s *Store) RecordPractice(name string, change func(*Learner)) error {
	return s.changeLearner(name, func(progress *Progress, learner *Learner) {
		progress.Current = learner.Name
		change(learner)
	})
}

// RecordLesson notes how far a learner has come in a lesson, and makes them the current one.
func (s *Store) RecordLesson(name string, entry course.Entry) error {
	return s.RecordPractice(name, func(learner *Learner) { entry.AddTo(&learner.Record, &learner.Practice) })
}

func (s *Store) changeLearner(name string, change func(*Progress, *Learner)) error {
	unlock, err := Lock(s.ProgressPath())
	if err != nil {
		return err
	}
	defer unlock()
	progress, read, err := s.readAround(name)
	if err != nil {
		return err
	}
	learner, err := progress.enrol(name)
	if err != nil {
		return err
	}
	progress.Current = cmp.Or(progress.Current, progress.CurrentName())
	change(&progress, learner)
	return s.writeClass(progress, read)
}

// FirstRun reports whether nothing has been learnt or played here yet.
func (s *Store) FirstRun() bool {
	_, progressErr := os.Stat(s.ProgressPath())
	games, _ := os.ReadDir(s.GamesDir())
	return errors.Is(progressErr, fs.ErrNotExist) && len(games) == 0
}
