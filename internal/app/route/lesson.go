package route

import "github.com/backrank/backrank/lessons/course"

// Lesson is Learn for a lesson that has been read already, as one from a pipe can be only once.
type Lesson struct {
	Lesson  *course.Lesson
	Learner string
}

func (Lesson) isRoute() {}
