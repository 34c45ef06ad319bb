package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Each learner has a file of their own, so that an answer costs the same in any class. The register,
// progress.json, names the current one. In format 1 it held them all: such a register is read along
// with the learners' files, and is split up when anything is next written.

func (s *Store) learnersDir() string { return filepath.Join(s.dataDir, "learners") }

// learnerPath is told by its hash. The letters before that are for whoever looks in the folder.
func (s *Store) learnerPath(name string) string {
	name = foldName(tidyName(name))
	letters := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}, name)
	return filepath.Join(s.learnersDir(), fmt.Sprintf("%.20s-%.8x.json", cmp.Or(letters, "learner"), sha256.Sum256([]byte(name))))
}

// filesRead holds the bytes of each file that a Progress was put together from.
type filesRead map[string][]byte

// add merges a file's learners into a class, and returns the file's own content. A file that is not
// there has none.
func (read filesRead) add(path string, class *Progress) (Progress, error) {
	data, err := readWithin(path, maxProgressBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return Progress{}, nil
	}
	var own Progress
	if err == nil {
		own, err = ReadProgress(bytes.NewReader(data))
	}
	if err != nil {
		return Progress{}, fmt.Errorf("%w; it is left as it is", cannot("read", path, err))
	}
	read[path] = data
	class.Merge(own)
	return own, nil
}

func (s *Store) readRegister() (class Progress, read filesRead, err error) {
	read = filesRead{}
	register, err := read.add(s.ProgressPath(), &class)
	class.Current = register.Current
	return class, read, err
}

func (s *Store) readClass() (Progress, filesRead, error) {
	class, read, err := s.readRegister()
	if err != nil {
		return Progress{}, nil, err
	}
	files, err := filesIn(s.learnersDir(), namedHere(".json"))
	if err != nil {
		return Progress{}, nil, err
	}
	for _, file := range files {
		if _, err := read.add(file.path, &class); err != nil {
			return Progress{}, nil, err
		}
	}
	return class, read, nil
}

// readAround reads enough of the class to hold one learner, or the current one if the name is empty.
// Only for a learner without a file of their own is that all of it.
func (s *Store) readAround(name string) (Progress, filesRead, error) {
	class, read, err := s.readRegister()
	if err != nil {
		return class, read, err
	}
	if len(class.Learners) == 0 && class.Current != "" {
		name = cmp.Or(name, class.Current)
		own, err := read.add(s.learnerPath(name), &class)
		if err != nil {
			return Progress{Learners: []Learner{{Name: name}}}, read, err
		} else if len(own.Learners) == 1 && own.index(name) == 0 {
			return class, read, nil
		}
	}
	return s.readClass()
}

// writeClass writes the files that differ from those read. It removes the others last, so that a crash
// loses nobody.
func (s *Store) writeClass(class Progress, read filesRead) error {
	if err := withinLimits(0, len(class.Learners)); err != nil {
		return cannot("write", s.ProgressPath(), err)
	}
	write := func(path string, file progressFile) error {
		data, err := file.encode()
		if err != nil {
			return cannot("write", path, err)
		}
		if !bytes.Equal(data, read[path]) {
			err = WriteFile(path, data)
		}
		delete(read, path)
		return err
	}
	for _, learner := range class.Learners {
		if err := write(s.learnerPath(learner.Name), progressFile{exportVersion, Progress{Learners: []Learner{learner}}}); err != nil {
			return err
		}
	}
	if err := write(s.ProgressPath(), progressFile{registerVersion, Progress{Current: class.Current}}); err != nil {
		return err
	}
	for path := range read {
		if err := os.Remove(path); err != nil {
			return cannot("remove", path, err)
		}
	}
	return nil
}
