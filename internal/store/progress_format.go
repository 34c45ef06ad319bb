package store

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/backrank/backrank/internal/textfile"
)

const (
	// exportVersion is that of a file with learners in it, and registerVersion that of progress.json without.
	exportVersion, registerVersion = 3, 2
	// The limits are far above any school's needs.
	maxProgressBytes = 64 << 20
	maxLearners      = 10_000
)

type progressFile struct {
	Version int `json:"version"`
	Progress
}

// Encode returns the progress as one file, and refuses what could not be read back.
func (p Progress) Encode() ([]byte, error) {
	if p.Learners == nil {
		p.Learners = []Learner{}
	}
	return progressFile{exportVersion, p}.encode()
}

func (f progressFile) encode() ([]byte, error) {
	data, err := json.MarshalIndent(f, "", "  ")
	if err != nil {
		return nil, err
	}
	return append(data, '\n'), withinLimits(len(data)+1, len(f.Learners))
}

// ReadProgress reads what Encode writes, however an editor or a shell has saved it since.
func ReadProgress(r io.Reader) (Progress, error) {
	data, err := io.ReadAll(io.LimitReader(textfile.NewReader(r), maxProgressBytes+1))
	if err != nil {
		return Progress{}, err
	}
	if err := withinLimits(len(data), 0); err != nil {
		return Progress{}, err
	}
	var file progressFile
	if err := decodeVersioned(data, "progress", exportVersion, &file); err != nil {
		return Progress{}, err
	}
	return file.checked()
}

// checked holds a file's learners to the rules for typed names, and joins any who share one.
func (f progressFile) checked() (Progress, error) {
	if err := withinLimits(0, len(f.Learners)); err != nil {
		return Progress{}, err
	}
	progress := Progress{Current: tidyName(f.Current)}
	for i, learner := range f.Learners {
		name, err := LearnerName(learner.Name)
		if err != nil {
			return Progress{}, fmt.Errorf("learner %d: %w", i+1, err)
		}
		for _, result := range learner.Lessons {
			if result.Right < 0 || result.Right > result.Asked {
				return Progress{}, fmt.Errorf("%q has a score of %d out of %d", name, result.Right, result.Asked)
			}
		}
		if f.Version < exportVersion {
			learner.Practice.FoldPairs()
		}
		progress.place(name).merge(learner)
	}
	return progress, nil
}

func withinLimits(bytes, learners int) error {
	switch {
	case bytes > maxProgressBytes:
		return fmt.Errorf("progress may take %d MB at most", maxProgressBytes>>20)
	case learners > maxLearners:
		return fmt.Errorf("progress may hold %d learners at most", maxLearners)
	}
	return nil
}
