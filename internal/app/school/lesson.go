package school

import (
	"context"
	"fmt"
	"slices"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/lessons/course"
)

// A Lesson takes a learner through one lesson, and on to the next if they like.
type Lesson struct {
	Quizzer
	run *course.Run
	// agenda holds the lessons that follow this one out of the course's order: those that mistakes have
	// called for, and last the one to come back to.
	agenda []*course.Lesson
	// opening is what to say on the first arrival.
	opening session.Reply
	// fromContents is set if the course's contents lie underneath.
	fromContents, recorded bool
}

// mostToRevise leaves room for the other ways on.
const mostToRevise = 3

// OpenLesson returns a lesson at the step where the learner left it, or else at its first.
func OpenLesson(host session.Host, to route.Lesson) *Lesson {
	l := &Lesson{Quizzer: Quizzer{Ledger: OpenLedger(host, to.Learner)}, fromContents: to.FromContents}
	l.After = l.record
	l.opening.Text = l.lay(course.Begin(to.Lesson, host.Fork().Random), true).Text
	return l
}

// Arrive implements session.Session.
func (l *Lesson) Arrive() session.Reply {
	defer func() { l.opening = session.Reply{} }()
	l.Quizzer.Arrive()
	return l.opening
}

// begin goes on to a lesson, from its first step unless it is to be resumed.
func (l *Lesson) begin(lesson *course.Lesson, resume bool) session.Reply {
	if l.record(); !lesson.Drawn() {
		return l.lay(course.Begin(lesson, nil), resume)
	}
	random := l.Fork().Random
	return l.Await("Setting the questions", func(context.Context) func() session.Reply {
		run := course.Begin(lesson, random)
		return func() session.Reply { return l.lay(run, false) }
	})
}

func (l *Lesson) lay(run *course.Run, resume bool) session.Reply {
	reply := session.Reply{Aloud: run.Lesson().Title + ". " + run.Lesson().About}
	if resume && run.Resume(l.Learner.Record) {
		reply.Text = "Going on where you left off. To begin again, type retake."
	} else if run.Lesson().Drawn() {
		reply.Text = run.Lesson().Terms()
	}
	l.run, l.recorded = run, false
	l.Set(run)
	return reply
}

// Run is the learner's way through the lesson in hand, to be read.
func (l *Lesson) Run() *course.Run { return l.run }

// Sheet implements Sitting.
func (l *Lesson) Sheet() Sheet {
	sheet, lesson, tally := l.Quizzer.Sheet(), l.run.Lesson(), l.run.Tally()
	sheet.Title, sheet.Done, sheet.Steps = []string{"Learn", lesson.Title}, len(tally), lesson.Steps()
	if lesson.Drawn() {
		sheet.Tally, sheet.Unaided = tally, true
	}
	return sheet
}

// record keeps the learner's place, and the result the moment that the last step is solved.
func (l *Lesson) record() session.Reply {
	if entry, news := l.run.Entry(l.Learner.Record, l.Now()); news && !l.recorded {
		disk, name := l.Store, l.Learner.Name
		l.recorded = l.run.Finished()
		entry.AddTo(&l.Learner.Record, &l.Learner.Practice)
		l.write(new(session.Reply), func() error { return disk.RecordLesson(name, entry) })
	}
	return session.Reply{}
}

// Close implements session.Session. A look at the guide is no answer, so it may not be recorded yet.
func (l *Lesson) Close() {
	l.record()
	l.Quizzer.Close()
}

func (l *Lesson) next() session.Reply {
	if l.run.Next() {
		l.Set(l.run)
	} else {
		l.ending = l.run.Ending()
	}
	return session.Reply{}
}

// onward lists the lessons that are to follow the one in hand, as far as they are known.
func (l *Lesson) onward() []*course.Lesson {
	lesson := l.run.Lesson()
	switch next, found := l.Learner.Next(lesson); {
	case !l.run.Finished(), lesson.ID == course.Exam && !l.run.Passed():
		return append([]*course.Lesson{lesson}, l.agenda...)
	case len(l.agenda) > 0:
		return l.agenda
	case found && lesson.Number() > 0: // a teacher's own lesson has no place in the course
		return []*course.Lesson{next}
	}
	return nil
}

// follow takes some lessons in turn.
func (l *Lesson) follow(lessons []*course.Lesson) session.Reply {
	l.agenda = lessons[1:]
	return l.begin(lessons[0], true)
}

// Commands implements session.Session.
func (l *Lesson) Commands() []session.Command {
	lesson, revise := l.run.Lesson(), l.run.ToRevise()
	retake := session.Word("retake", "from the start", func() session.Reply { return l.begin(lesson, false) })
	if l.ending != nil {
		return l.Table(l.next, append(l.waysOn(retake), l.printHandout(lesson))...)
	}
	detour := session.Word("revise", "the lesson on your last mistake", func() session.Reply {
		return l.follow(append(revise[len(revise)-1:], l.onward()...))
	})
	return l.Table(l.next, detour.If(len(revise) > 0 && !lesson.Drawn(), "no mistake has called for a lesson"), retake, l.printHandout(lesson))
}

// waysOn lists where to go from a lesson that is over, the likeliest first, since Enter takes that.
func (l *Lesson) waysOn(retake session.Command) []session.Command {
	lesson, called, onward := l.run.Lesson(), l.run.ToRevise(), l.onward()
	way := func(name string, lessons ...[]*course.Lesson) session.Command {
		return session.Word(name, lessons[0][0].Title, func() session.Reply { return l.follow(slices.Concat(lessons...)) })
	}
	var next, revise []session.Command
	for i := range min(len(called), mostToRevise) {
		revise = append(revise, way(fmt.Sprint("revise ", called[i].Number()), called[i:], called[:i], onward))
	}
	if len(revise) > 0 {
		revise[0] = revise[0].Or("revise")
	}
	untaken := slices.DeleteFunc(course.ShortPath(), func(short *course.Lesson) bool { return l.Learner.Done(short.ID) })
	switch {
	case len(onward) > 0 && onward[0] != lesson:
		next = append(next, way("next", onward).Short("yes", "y"))
	case lesson.ID == course.Exam && len(untaken) > 0 && len(called) > len(course.ShortPath()):
		next = append(next, way("next", untaken, onward).Short("yes", "y")) // that is quicker than so many long lessons
	}
	ways := slices.Concat(next, revise, []session.Command{retake})
	if !l.run.Passed() && !lesson.Drawn() {
		ways = slices.Concat([]session.Command{retake}, revise, next)
	}
	if lesson.ID == course.Exam && l.run.Passed() {
		ways = append(ways, l.printCertificate())
	}
	contents := session.Reply{Close: true}
	if !l.fromContents {
		contents.Go = route.Learn{Learner: l.Learner.Name}
	}
	ways = append(ways,
		session.Fixed("puzzles", "practise with puzzles", session.Reply{Go: route.Puzzles{Learner: l.Learner.Name}}),
		session.Fixed("lessons", "the whole course", contents))
	for i, way := range ways {
		ways[i] = way.As(session.Offered)
	}
	return ways
}
