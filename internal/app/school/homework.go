package school

import (
	"cmp"
	"context"
	"slices"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

// Homework lists a learner's assignments.
type Homework struct {
	Ledger
	tasks    []store.Homework
	problems []error
	cursor   int
}

// OpenHomework reads the learner's list, after adding to it any file that the route names.
func OpenHomework(host session.Host, to route.Homework) (*Homework, error) {
	var added homework.Assignment
	if to.File != "" {
		var err error
		if added, err = host.Store.TakeAssignment(to.File); err != nil {
			return nil, err
		}
	}
	h := &Homework{Ledger: OpenLedger(host, to.Learner)}
	h.tasks, h.problems = host.Store.HomeworkOf(h.Learner.Name)
	h.cursor = max(slices.IndexFunc(h.tasks, func(t store.Homework) bool {
		return t.ID == added.ID || added.ID == "" && !t.IsDone() && t.IsCurrent(host.Now())
	}), 0)
	return h, nil
}

// Arrive implements session.Session.
func (h *Homework) Arrive() session.Reply {
	if !h.noteArrival() {
		return session.Reply{}
	}
	host, name := h.Host, h.Learner.Name
	return h.Await("Reading", func(context.Context) func() session.Reply {
		host.Progress.Wait()
		tasks, problems := host.Store.HomeworkOf(name)
		return func() session.Reply {
			h.tasks, h.problems, h.cursor = tasks, problems, max(min(h.cursor, len(tasks)-1), 0)
			return session.Reply{}
		}
	})
}

// Listing implements session.Lister.
func (h *Homework) Listing() session.Listing {
	l := session.Listing{
		Title: []string{"Homework"}, Corner: h.Learner.Name, Head: []string{"Homework", "Due", "Right"},
		Cursor: &h.cursor, Trouble: cmp.Or(h.problems...),
	}
	if len(h.tasks) == 0 {
		l.Detail = session.Cells("No homework here", "Open the file that your teacher gave you, or drop it in this folder:", h.Store.HomeworkDir())
		return l
	}
	for _, t := range h.tasks {
		score := session.Cell{Text: t.Score(t.Mark), Tone: session.Warning}
		if t.IsDone() {
			score.Tone = session.Good
		} else if t.Mark == nil {
			score.Text = "to do"
		}
		l.Rows = append(l.Rows, append(session.Cells(t.Title, t.Due.Short()), score))
	}
	t := h.tasks[h.cursor]
	l.Detail = session.Cells(t.Title, text.Terms(t.Assignment), text.Parts(t.Assignment), handingIn(t))
	if h.Learner.Name != store.DefaultLearner {
		l.Detail = append(l.Detail, session.Cell{Text: "Not " + h.Learner.Name + "? Choose another learner first."})
	}
	return l
}

func handingIn(t store.Homework) string {
	if t.SetHere {
		return "This is your teacher's machine, so there is nothing to hand in."
	}
	return "Your teacher needs one file from you. Choose hand in to save it."
}

// Read begins an assignment by its number or its title.
func (h *Homework) Read(line string) session.Reply {
	if reply := session.Point(h.Listing(), line); reply.Err != nil || h.tasks[h.cursor].IsDone() {
		return reply
	}
	return h.begin()
}

func (h *Homework) begin() session.Reply {
	if h.Learner.Name != store.DefaultLearner || h.tasks[h.cursor].Mark != nil {
		return h.sitAs(h.Learner.Name)
	}
	return h.Ask(session.Question{Text: "Your name, for your teacher:"}, func(typed string) session.Reply {
		name, err := store.LearnerName(typed)
		if err != nil {
			return session.Reply{Err: err}
		}
		h.ChosenLearner = &name // which this session and those beneath take on when they are next shown
		return h.sitAs(name)
	})
}

func (h *Homework) sitAs(name string) session.Reply {
	host, task := h.Fork(), h.tasks[h.cursor]
	return h.Await("Setting the questions", func(context.Context) func() session.Reply {
		opened, err := openAssignment(host, task, name)
		if err != nil {
			return session.Then(session.Reply{Err: err})
		}
		return session.Then(session.Reply{Open: opened})
	})
}

// Commands implements session.Session.
func (h *Homework) Commands() []session.Command {
	const none = "there is no homework here; say open for a file"
	var task store.Homework
	if len(h.tasks) > 0 {
		task = h.tasks[h.cursor]
	}
	name := h.Learner.Name
	return []session.Command{
		session.Word("begin", "do it, or go on with it", h.begin).Or("go on", "next").On("enter").Short("").If(task.ID != "", none).If(!task.IsDone(), "that one is done"),
		h.handIn(task.Assignment).On("h").If(task.Mark != nil, "there is nothing to hand in until you have begun"),
		session.Phrase("open", "FILE", "add your teacher's file", func(file string) session.Reply {
			return session.Reply{Go: route.Homework{File: file, Learner: name}, Close: true}
		}).On("o").Asking(session.Question{Text: "The homework's file:"}),
		h.switchLearner(), session.Leave,
		session.Help,
	}
}

// handIn writes in the lane of progress, so that the file has every answer before it.
func (l *Ledger) handIn(a homework.Assignment) session.Command {
	disk, name := l.Store, l.Learner.Name
	return session.Phrase("hand in", "FOLDER", "save your answers as a file", func(to string) session.Reply {
		l.Write(&l.Progress, func() func() session.Reply {
			path, err := disk.HandIn(a, name, to)
			return session.Then(session.Done("Give your teacher this file: "+path, err))
		})
		return session.Reply{}
	}).Asking(session.Question{Text: "Save it in which folder?", Suggestion: "."})
}
