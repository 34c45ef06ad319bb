package store

import (
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/course"
)

const lessonExtension = ".lesson"

// lessonsDir is the folder of a teacher's own lessons, which are listed after the course.
func (s *Store) lessonsDir() string { return filepath.Join(s.dataDir, "lessons") }

// OwnLessons reads the folder's lessons, and gives the first mistake of each that has any.
func (s *Store) OwnLessons() (lessons []*course.Lesson, problems []error) {
	files, err := filesIn(s.lessonsDir(), brought(lessonExtension))
	for _, file := range files {
		if lesson, err := course.Open(file.path); err != nil {
			problems = append(problems, words.Problems(err)[0])
		} else {
			lessons = append(lessons, lesson)
		}
	}
	return lessons, withoutNil(append(problems, err))
}

// Lesson is [course.Open], but first takes one of the folder's lessons by its id, its title or its file's name.
func (s *Store) Lesson(name string) (*course.Lesson, error) {
	if _, isInCourse := course.Named(name); !isInCourse {
		own, _ := s.OwnLessons() // one with a mistake is not found, and is named in the list of lessons
		for _, lesson := range own {
			if strings.EqualFold(lesson.Title, name) || strings.EqualFold(lesson.ID, name) || strings.EqualFold(path.Base(lesson.ID), name) {
				return lesson, nil
			}
		}
	}
	return course.Open(name)
}

// AddSteps puts steps at the end of the teacher's lesson with a title, or begins it with them. The lesson is
// written only if it reads without a mistake.
func (s *Store) AddSteps(title, steps string) (*course.Lesson, error) {
	if strings.TrimSpace(title) == "" {
		return nil, errors.New("a lesson needs a title")
	}
	path := filepath.Join(s.lessonsDir(), FileName(title)+lessonExtension)
	unlock, err := Lock(path)
	if err != nil {
		return nil, err
	}
	defer unlock()
	text := course.Heading(title)
	if exists(path) {
		old, err := course.Open(path)
		if err != nil {
			return nil, words.Problems(err)[0]
		}
		text = strings.TrimRight(old.Source(), "\n") + "\n"
	}
	lesson, err := course.Read(path, strings.NewReader(text+steps))
	if err != nil {
		return nil, course.Cause(err)
	}
	return lesson, WriteFile(path, []byte(lesson.Source()))
}

// AddLesson puts a copy of a lesson in the folder under a name of its own, unless the same is there already.
func (s *Store) AddLesson(lesson *course.Lesson) (*course.Lesson, error) {
	own, _ := s.OwnLessons()
	if i := slices.IndexFunc(own, func(l *course.Lesson) bool { return l.Source() == lesson.Source() }); i >= 0 {
		return own[i], nil
	}
	path, err := ExportNumbered(filepath.Join(s.lessonsDir(), FileName(lesson.Title)+lessonExtension), []byte(lesson.Source()))
	if err != nil {
		return nil, err
	}
	return course.Open(path)
}
