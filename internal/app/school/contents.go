package school

import (
	"fmt"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/lessons/course"
)

// Contents lists the course, with what a learner has done.
type Contents struct {
	Ledger
	// Cursor is the index of the lesson pointed at.
	Cursor int
	// pointing is the learner for whom the cursor was last placed.
	pointing string
}

// OpenCourse returns the contents, or the lesson that the route names.
func OpenCourse(host session.Host, to route.Learn) (session.Session, error) {
	if to.Lesson == "" {
		c := &Contents{Ledger: OpenLedger(host, to.Learner)}
		c.moveOn()
		return c, nil
	}
	lesson, err := course.Open(to.Lesson)
	if err != nil {
		return nil, err
	}
	return OpenLesson(host, route.Lesson{Lesson: lesson, Learner: to.Learner}), nil
}

// Lesson is the one pointed at.
func (c *Contents) Lesson() *course.Lesson { return course.All()[c.Cursor] }

// Arrive implements session.Session.
func (c *Contents) Arrive() session.Reply {
	if c.noteArrival() {
		if c.Learner.Name != c.pointing {
			c.Cursor = 0
		}
		c.Start("reading", c.reading(c.moveOn))
	}
	return session.Reply{}
}

// moveOn leaves a lesson that is done for the next that is not.
func (c *Contents) moveOn() session.Reply {
	c.pointing = c.Learner.Name
	if next, ok := course.NextFor(c.Learner, c.Lesson()); ok && c.Learner.Done(c.Lesson().ID) {
		c.Cursor = next.Number() - 1
	}
	return session.Reply{}
}

// Read begins a lesson by its number or its id.
func (c *Contents) Read(line string) session.Reply {
	lesson, named := course.Named(line)
	if !named {
		return session.Refuse(fmt.Sprintf("say a lesson's number, from 1 to %d", len(course.All())))
	}
	c.Cursor = lesson.Number() - 1
	return c.begin()
}

func (c *Contents) begin() session.Reply {
	return session.Reply{Go: route.Lesson{Lesson: c.Lesson(), Learner: c.Learner.Name, FromContents: true}}
}

// Commands implements session.Session.
func (c *Contents) Commands() []session.Command {
	return []session.Command{
		session.Word("begin", c.Lesson().Title, c.begin).Or("next").On("enter").Short(""),
		c.switchLearner(), c.showProgress(), session.Help, session.Leave,
	}
}
