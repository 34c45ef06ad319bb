package store

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/backrank/backrank/lessons/course"
)

// Progress reads every learner's progress. Where there is no file yet, there are no learners.
func (s *Store) Progress() (Progress, error) {
	file, err := os.Open(s.ProgressPath())
	if errors.Is(err, fs.ErrNotExist) {
		return Progress{}, nil
	} else if err != nil {
		return Progress{}, cannot("read", s.ProgressPath(), err)
	}
	defer file.Close()
	progress, err := ReadProgress(file)
	if err != nil && !errors.Is(err, errNoProgress) {
		return Progress{}, cannot("read", s.ProgressPath(), err)
	}
	return progress, nil
}

// UpdateProgress reads the file, changes it and writes it back under a lock, so that two copies
// of the program lose nothing. Nothing is written if the change fails, or if the file is damaged
// or comes from a newer version.
func (s *Store) UpdateProgress(change func(*Progress) error) error {
	unlock, err := Lock(s.ProgressPath())
	if err != nil {
		return err
	}
	defer unlock()
	progress, err := s.Progress()
	if err != nil {
		return err
	}
	if err := change(&progress); err != nil {
		return err
	}
	data, err := progress.Encode()
	if err != nil {
		return cannot("write", s.ProgressPath(), err)
	}
	return WriteFile(s.ProgressPath(), data)
}

// Learner reads one learner, and the current one if the name is empty. A name that is not yet
// known gives a new learner, who is stored by their first update. The learner has a usable name
// even when the file cannot be read, so that a lesson can go on unrecorded.
func (s *Store) Learner(name string) (Learner, error) {
	progress, readErr := s.Progress()
	learner, err := progress.enrol(name)
	if err != nil {
		return Learner{Name: DefaultLearner}, err
	}
	return *learner, readErr
}

// UpdateLearner changes one learner as UpdateProgress does, and returns them as they now stand.
// An empty name means the current learner, and a new name adds one.
func (s *Store) UpdateLearner(name string, change func(*Learner)) (Learner, error) {
	var updated Learner
	err := s.UpdateProgress(func(progress *Progress) error {
		learner, err := progress.enrol(name)
		if err == nil {
			change(learner)
			updated = *learner
		}
		return err
	})
	return updated, err
}

// FinishLesson records a lesson that has been run to its end. The learner becomes the current one.
func (s *Store) FinishLesson(name string, run *course.Run, now time.Time) error {
	right, asked := run.Score()
	return s.UpdateProgress(func(progress *Progress) error {
		if err := progress.Choose(name); err != nil {
			return err
		}
		learner := progress.place(progress.Current)
		learner.Finish(run.Lesson().ID, Result{Done: now, Right: right, Asked: asked})
		run.NoteIn(&learner.Practice, now)
		return nil
	})
}

// FirstRun reports whether nothing has been learnt or played here yet.
func (s *Store) FirstRun() bool {
	_, progressErr := os.Stat(s.ProgressPath())
	games, _ := os.ReadDir(s.GamesDir())
	return errors.Is(progressErr, fs.ErrNotExist) && len(games) == 0
}
