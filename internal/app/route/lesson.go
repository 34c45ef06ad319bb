package route

import (
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/variants"
)

// Lesson is Learn for a lesson that has been read already, as one from a pipe can be only once.
type Lesson struct {
	Lesson  *course.Lesson
	Learner string
	// FromContents is set if the course's contents are what it opens over.
	FromContents bool
}

func (Lesson) isRoute() {}

// Drill is puzzles without end, of one kind or mixed.
type Drill struct {
	Learner string
	Variant *variants.Variant
	Kind    puzzle.Kind
}

// Sprint is a race through puzzles.
type Sprint struct{ Learner string }

// Learners is the class. Chosen is told whom to go on with, whenever one is chosen or the Current one is
// renamed or removed.
type Learners struct {
	Current string
	Chosen  func(name string)
}

func (Drill) isRoute()    {}
func (Sprint) isRoute()   {}
func (Learners) isRoute() {}
