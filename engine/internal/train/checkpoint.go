package main

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/natefinch/atomic"

	"github.com/backrank/backrank/engine/internal/train/vector"
)

// A checkpoint is all that training needs to go on exactly as if it had not stopped.
type checkpoint struct {
	Course                  course
	Done                    int
	Weights, Means, Squares []vector.Vector
}

func (c course) save(m *model, done int, path string) error {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(checkpoint{c, done, m.weights, m.means, m.squares}); err != nil {
		return err
	}
	return atomic.WriteFile(path, &data)
}

// resume restores a model from its checkpoint, if there is one, and returns how many batches are done.
func (c course) resume(m *model, path string) (done int, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	var saved checkpoint
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(data)).Decode(&saved)
	}
	switch {
	case err != nil:
		return 0, fmt.Errorf("%s: %w", path, err)
	case saved.Course != c:
		return 0, fmt.Errorf("%s is from a run with other flags or data, %+v: remove it to begin again", path, saved.Course)
	}
	m.weights, m.means, m.squares = saved.Weights, saved.Means, saved.Squares
	m.roundSummedRows()
	return saved.Done, nil
}
