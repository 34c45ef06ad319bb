package school

import (
	"fmt"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
)

// A Lesson takes a learner through one lesson, and on to the next if they like.
type Lesson struct {
	Quizzer
	run *course.Run
	// fromContents is set if the course's contents lie underneath.
	fromContents, recorded bool
}

// mostToRevise leaves room for the other ways on.
const mostToRevise = 3

// OpenLesson returns a lesson at its first step.
func OpenLesson(host session.Host, to route.Lesson) *Lesson {
	l := &Lesson{Quizzer: Quizzer{Ledger: OpenLedger(host, to.Learner)}, fromContents: to.FromContents}
	l.After = l.record
	l.begin(to.Lesson)
	return l
}

func (l *Lesson) begin(lesson *course.Lesson) session.Reply {
	l.run, l.recorded = course.Begin(lesson), false
	l.Set(l.run)
	return session.Reply{Aloud: lesson.Title + ". " + lesson.About}
}

// Run is the learner's way through the lesson in hand, to be read.
func (l *Lesson) Run() *course.Run { return l.run }

// Sheet implements Sitting.
func (l *Lesson) Sheet() Sheet {
	sheet := l.Quizzer.Sheet()
	sheet.Title, sheet.Done, sheet.Steps = []string{"Learn", l.run.Lesson().Title}, l.run.Index(), l.run.Lesson().Steps()
	if l.run.Solved() {
		sheet.Done++
	}
	return sheet
}

// record keeps the lesson the moment that its last step is solved.
func (l *Lesson) record() session.Reply {
	if run, disk, name, now := l.run, l.Store, l.Learner.Name, l.Now(); run.Finished() && !l.recorded {
		l.recorded = true
		l.Learner.Finish(run.Lesson().ID, store.Result{Done: now})
		l.write(new(session.Reply), func() error { return disk.FinishLesson(name, run, now) })
	}
	return session.Reply{}
}

func (l *Lesson) next() session.Reply {
	if l.run.Next() {
		l.Set(l.run)
	} else {
		l.ending = []string{"Lesson done", l.run.Verdict(), l.run.Lesson().Recap}
	}
	return session.Reply{}
}

// Commands implements session.Session.
func (l *Lesson) Commands() []session.Command {
	take := func(name, does string, lesson *course.Lesson) session.Command {
		return session.Word(name, does, func() session.Reply { return l.begin(lesson) })
	}
	var ways []session.Command
	revise := l.run.ToRevise()
	for _, lesson := range revise[:min(len(revise), mostToRevise)] {
		ways = append(ways, take(fmt.Sprint("revise ", lesson.Number()), lesson.Title, lesson))
	}
	// A teacher's own lesson has no place in the course, so nothing follows it.
	if next, ok := course.NextFor(l.Learner, l.run.Lesson()); ok && l.run.Lesson().Number() > 0 {
		ways = append(ways, take("next", next.Title, next).Short("yes", "y"))
	}
	contents := session.Reply{Close: true}
	if !l.fromContents {
		contents.Go = route.Learn{Learner: l.Learner.Name}
	}
	ways = append(ways,
		session.Fixed("puzzles", "practise with puzzles", session.Reply{Go: route.Puzzles{Learner: l.Learner.Name}}),
		take("retake", "this lesson again", l.run.Lesson()), session.Fixed("lessons", "the whole course", contents))
	for i, way := range ways {
		ways[i] = way.As(session.Offered).If(l.ending != nil, "that must wait until the lesson is done")
	}
	return l.Table(l.next, ways...)
}
