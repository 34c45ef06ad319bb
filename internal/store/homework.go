package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/userpath"
)

const (
	homeworkVersion  = 1
	maxHomeworkBytes = 2 << 20
	// HomeworkExtension is that of an assignment's file.
	HomeworkExtension = ".homework"
)

type homeworkFile struct {
	versioned
	homework.Assignment
}

// HomeworkDir is the folder of assignments, into which a pupil may drop one.
func (s *Store) HomeworkDir() string { return filepath.Join(s.dataDir, "homework") }

// ReadAssignment reads the file of an assignment.
func ReadAssignment(path string) (homework.Assignment, error) {
	var file homeworkFile
	path = userpath.Full(path)
	err := readVersioned(path, "homework", homeworkVersion, maxHomeworkBytes, &file)
	if err == nil {
		err = file.Check()
	}
	if err != nil {
		return homework.Assignment{}, cannot("read", path, err)
	}
	return file.Assignment, nil
}

// A shelf holds the assignments in the folder, and the files of each, the latest last.
type shelf struct {
	assignments []homework.Assignment
	paths       map[string][]string
	problems    []error
}

func (s *Store) shelf() shelf {
	files, err := filesIn(s.HomeworkDir(), brought(HomeworkExtension))
	sh := shelf{paths: map[string][]string{}, problems: withoutNil([]error{err})}
	slices.SortStableFunc(files, func(a, b listedFile) int { return a.modified.Compare(b.modified) })
	for _, file := range files {
		a, err := ReadAssignment(file.path)
		if err != nil {
			sh.problems = append(sh.problems, err)
			continue
		}
		sh.assignments = append(slices.DeleteFunc(sh.assignments, func(older homework.Assignment) bool { return older.ID == a.ID }), a)
		sh.paths[a.ID] = append(sh.paths[a.ID], file.path)
	}
	slices.SortFunc(sh.assignments, homework.Assignment.Compare)
	return sh
}

// Assignments lists those on this machine by their dates, and the files among them that cannot be read.
func (s *Store) Assignments() ([]homework.Assignment, []error) {
	sh := s.shelf()
	return sh.assignments, sh.problems
}

// addAssignment puts an assignment in the folder, in place of any earlier copy, and returns its path.
func (s *Store) addAssignment(a homework.Assignment) (string, error) {
	data := indented(homeworkFile{versioned{homeworkVersion}, a})
	if len(data) > maxHomeworkBytes {
		return "", fmt.Errorf("homework may take %d MB at most", maxHomeworkBytes>>20)
	}
	if copies := s.shelf().paths[a.ID]; len(copies) > 0 {
		return copies[len(copies)-1], WriteFile(copies[len(copies)-1], data)
	}
	return ExportNumbered(filepath.Join(s.HomeworkDir(), FileName(a.Title)+HomeworkExtension), data)
}

// TakeAssignment adds the assignment in a file that a pupil names.
func (s *Store) TakeAssignment(name string) (homework.Assignment, error) {
	a, err := ReadAssignment(name)
	if err == nil {
		_, err = s.addAssignment(a)
	}
	return a, err
}

// SetAssignment is addAssignment on the teacher's machine, where pupils have nothing to hand in.
func (s *Store) SetAssignment(a homework.Assignment) (string, error) {
	if slices.ContainsFunc(s.shelf().assignments, func(other homework.Assignment) bool {
		return strings.EqualFold(other.Title, a.Title) && other.Due == a.Due
	}) {
		return "", fmt.Errorf("%q is set for %s already", a.Title, a.Due.Short())
	}
	if _, err := s.updateRoll(func(r *roll) { r.SetHere = append(r.SetHere, a.ID) }); err != nil {
		return "", err
	}
	return s.addAssignment(a)
}

// ExportAssignment writes a copy for the pupils, to a file or into a folder.
func ExportAssignment(a homework.Assignment, to string) (string, error) {
	return exportAs(to, FileName(a.Title), HomeworkExtension, indented(homeworkFile{versioned{homeworkVersion}, a}))
}

func (s *Store) removedDir() string { return filepath.Join(s.dataDir, "removed") }

// WithdrawAssignment moves an assignment out of the folder, and says where to. Its marks come back if it does.
func (s *Store) WithdrawAssignment(a homework.Assignment) (string, error) {
	if err := makeDir(s.removedDir()); err != nil {
		return "", cannot("write", s.removedDir(), err)
	}
	kept, err := ExportAssignment(a, s.removedDir())
	for _, path := range s.shelf().paths[a.ID] {
		if err == nil {
			err = os.Remove(path)
		}
	}
	return kept, err
}
