package school

import (
	"fmt"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

// An Assignment takes a learner through their homework, and keeps each answer as it is given.
type Assignment struct {
	Quizzer
	set     store.Homework
	sitting *homework.Sitting
}

func openAssignment(host session.Host, set store.Homework, learner string) (*Assignment, error) {
	if err := choosing(learner)(host.Store); err != nil { // so that the menu knows whose homework waits
		return nil, err
	}
	a := &Assignment{Quizzer: Quizzer{Ledger: OpenLedger(host, learner)}, set: set}
	work, err := host.Store.WorkOf(set.Assignment, a.Learner.Name)
	if err != nil {
		return nil, err // homework that cannot be kept is not worth doing
	}
	tasks, err := set.Tasks(work.DealtTo())
	if err != nil {
		return nil, err
	}
	a.After, a.sitting = a.record, homework.Sit(tasks, work)
	a.Set(a.sitting)
	return a, nil
}

func (a *Assignment) record() session.Reply {
	news, learn := a.sitting.Note(a.Now())
	disk, name, assignment, work := a.Store, a.Learner.Name, a.set.Assignment, a.sitting.Work()
	if news {
		a.write(new(session.Reply), func() error { return disk.SaveWork(assignment, work) })
	}
	if learn != nil {
		learn(&a.Learner.Record, &a.Learner.Practice)
		a.write(new(session.Reply), func() error {
			_, err := disk.UpdateLearner(name, func(l *store.Learner) { learn(&l.Record, &l.Practice) })
			return err
		})
	}
	return session.Reply{}
}

// Close implements session.Session. A look at the guide is no answer, so it may not be recorded yet.
func (a *Assignment) Close() {
	a.record()
	a.Quizzer.Close()
}

func (a *Assignment) next() session.Reply {
	if a.sitting.Next() {
		a.Set(a.sitting)
		return session.Reply{}
	}
	work := a.sitting.Work()
	a.ending = []string{"Homework done", fmt.Sprintf("%d of %s right at the first try.", work.Right, words.Count(work.Asked, "question")), handingIn(a.set)}
	return session.Reply{}
}

// Sheet implements Sitting.
func (a *Assignment) Sheet() Sheet {
	sheet, work := a.Quizzer.Sheet(), a.sitting.Work()
	task := a.sitting.Task()
	sheet.Title, sheet.Heading = []string{a.set.Title, a.set.Parts[task.Part].Title}, fmt.Sprintf("%d of %d", task.Number, work.Asked)
	if task.Number == 0 {
		sheet.Heading = "To read"
	}
	sheet.Aside = fmt.Sprint(work.Right, " right")
	return sheet
}

// Commands implements session.Session.
func (a *Assignment) Commands() []session.Command {
	if a.ending == nil {
		return a.Table(a.next)
	}
	ways := []session.Command{session.Fixed("homework", "back to the list", session.Reply{Close: true}).As(session.Offered)}
	if !a.set.SetHere {
		ways = append([]session.Command{a.handIn(a.set.Assignment).As(session.Offered)}, ways...)
	}
	return a.Table(a.next, ways...)
}
