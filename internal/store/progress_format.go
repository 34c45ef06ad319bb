package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/backrank/backrank/internal/textfile"
	"github.com/backrank/backrank/internal/words"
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
	if strings.TrimSpace(string(data)) == "" {
		return Progress{}, errors.New("it is empty")
	}
	// A newer file may have any shape, so its version counts for more than a failure to decode it.
	var file progressFile
	var header struct{ Version int }
	if err = decodeWhole(data, &file); err != nil && json.Unmarshal(data, &header) == nil {
		file.Version = header.Version
		if header.Version == 0 {
			err = nil
		}
	}
	switch {
	case file.Version > exportVersion:
		return Progress{}, fmt.Errorf("it is in format %d, from a newer Backrank; update this one to use it", file.Version)
	case err != nil:
		return Progress{}, damaged(data, err)
	case file.Version < 1:
		return Progress{}, errors.New("it has no format version, so it is not Backrank's progress")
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

// damaged says where the JSON goes wrong.
func damaged(data []byte, err error) error {
	var offset int64
	if failure, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = failure.Offset
	} else if failure, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = failure.Offset
	} else if unknown, ok := errors.AsType[unknownField](err); ok {
		return fmt.Errorf("%w; mend it or move it away", unknown)
	} else {
		return fmt.Errorf("it holds a date or an answer that cannot be read (%.120s); mend it or move it away", words.Clean(err.Error()))
	}
	line := 1 + strings.Count(string(data[:min(offset, int64(len(data)))]), "\n")
	return fmt.Errorf("it is damaged or not Backrank's progress (line %d); mend it or move it away", line)
}
