package school

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/variants"
)

// Contents lists the course, with what a learner has done.
type Contents struct {
	Ledger
	// Lessons are the course's, and then the teacher's own. Unread is what is wrong with another of those.
	Lessons []*course.Lesson
	Unread  error
	// Cursor is the index of the lesson pointed at.
	Cursor int
	// pointing is the learner for whom the cursor was last placed.
	pointing string
}

// OpenCourse returns the contents, or the lesson that the route names.
func OpenCourse(host session.Host, to route.Learn) (session.Session, error) {
	if to.Lesson == "" {
		own, problems := host.Store.OwnLessons()
		c := &Contents{Ledger: OpenLedger(host, to.Learner), Lessons: slices.Concat(course.All(), own), Unread: cmp.Or(problems...)}
		c.moveOn()
		return c, nil
	}
	lesson, err := host.Store.Lesson(to.Lesson)
	if err != nil {
		return nil, err
	}
	return OpenLesson(host, route.Lesson{Lesson: lesson, Learner: to.Learner}), nil
}

// Lesson is the one pointed at.
func (c *Contents) Lesson() *course.Lesson { return c.Lessons[c.Cursor] }

// Arrive implements session.Session.
func (c *Contents) Arrive() session.Reply {
	if c.noteArrival() {
		c.Start("reading", c.reading(c.moveOn))
	}
	return session.Reply{}
}

// moveOn leaves a lesson that the learner is past for the one that they should take next.
func (c *Contents) moveOn() session.Reply {
	standing, fresh := c.Learner.Standing(c.Lesson()), c.pointing != c.Learner.Name
	c.pointing = c.Learner.Name
	if next, ok := c.Learner.Next(nil); ok && (fresh || standing == course.Learnt && !c.Lesson().IsOwn() || c.Lesson().Drawn()) {
		c.Cursor = next.Number() - 1
	}
	return session.Reply{}
}

// Advice tells a learner who has only just come how to pass over what they know, given how the two
// commands are had. It is empty for any other.
func (c *Contents) Advice(skip, testOut string) string {
	if c.Learner.KnowsChess() {
		return ""
	}
	return fmt.Sprintf("Know chess? %s. Chess960 too? %s.", skip, testOut)
}

// Read begins a lesson by its number, its id or its title.
func (c *Contents) Read(line string) session.Reply {
	if lesson, named := course.Named(line); named {
		return c.begin(lesson)
	}
	for i, lesson := range c.Lessons {
		if line == strconv.Itoa(i+1) || strings.EqualFold(line, lesson.Title) {
			return c.begin(lesson)
		}
	}
	return session.Refuse(fmt.Sprintf("say a lesson's number, from 1 to %d", len(c.Lessons)))
}

func (c *Contents) begin(lesson *course.Lesson) session.Reply {
	c.Cursor = slices.Index(c.Lessons, lesson)
	return session.Reply{Go: route.Lesson{Lesson: lesson, Learner: c.Learner.Name, FromContents: true}}
}

// Commands implements session.Session.
func (c *Contents) Commands() []session.Command {
	take := func(name, does string, lesson *course.Lesson) session.Command {
		return session.Word(name, does, func() session.Reply { return c.begin(lesson) })
	}
	testOut, _ := course.Named(course.TestOut)
	path := course.ShortPath()
	standing := c.Learner.Standing(path[len(path)-1])
	return []session.Command{
		take("begin", c.Lesson().Title, c.Lesson()).Or("next").On("enter").Short(""),
		take("skip", "I know chess: go on to castling", path[0]).On("s").If(!c.Learner.KnowsChess(), "you are past the first chapter"),
		take("test out", "I know Chess960's castling: test me", testOut).On("t").
			If(standing != course.Learnt && standing != course.Waived, "you are past the short lessons"),
		session.Word("teacher's", "go to your teacher's lessons", func() session.Reply {
			c.Cursor = len(course.All())
			return session.Reply{}
		}).Or("own").On("o").If(len(c.Lessons) > len(course.All()), "your teacher has no lessons here"),
		c.printHandout(c.Lesson()), c.PrintCard(variants.Chess960), c.printCertificate(),
		c.switchLearner(), c.showProgress(), session.Help, session.Leave,
	}
}
