package desk

import (
	"context"
	"fmt"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

const title = "Teacher's desk"

// A Desk lists the homework that has been set.
type Desk struct {
	classroom
	cursor int
	// newest is the id of the assignment that has just been set, to be pointed at once it is listed.
	newest string
}

// Open reads the mark book, and points at the latest homework.
func Open(host session.Host) *Desk {
	d := &Desk{classroom: classroom{Base: session.Base{Host: host}, book: readBook(host)}}
	d.cursor = len(d.book.Assignments) - 1
	return d
}

func (d *Desk) chosen() (a homework.Assignment, ok bool) {
	if column, err := d.book.Column(d.newest); d.newest != "" && err == nil {
		d.cursor, d.newest = column, ""
	}
	if row, ok := chosen(&d.cursor, len(d.book.Assignments)); ok {
		return d.book.Assignments[row], true
	}
	return a, false
}

// Listing implements session.Lister.
func (d *Desk) Listing() session.Listing {
	l := session.Listing{
		Title: []string{title}, Corner: words.Count(len(d.book.Pupils), "pupil"), Cursor: &d.cursor, Trouble: d.trouble(),
		Head: []string{"Homework", "Due", "Done", "Mean"},
	}
	a, ok := d.chosen()
	if !ok {
		l.Detail = session.Cells("No homework has been set yet",
			"Make some with new, from lessons, puzzles and your own positions. Pupils find it on their first menu.",
			"Type in your class with learners, so that the mark book can say who has not handed in.",
			"A study from Lichess becomes a lesson with import. A position does with question, on the study board or in the editor.")
		return l
	}
	for column, a := range d.book.Assignments {
		r := d.book.Return(column)
		l.Rows = append(l.Rows, session.Cells(a.Title, a.Due.Short(), fmt.Sprintf("%d of %d", r.Finished, len(d.book.Pupils)), r.Mean()))
	}
	l.Detail = append(session.Cells(a.Title, text.Terms(a), text.Parts(a)), session.Cell{Text: text.Outstanding(d.book.Return(d.cursor)), Tone: session.Warning})
	return l
}

// Read implements session.Session.
func (d *Desk) Read(line string) session.Reply { return session.Point(d.Listing(), line) }

// Commands implements session.Session.
func (d *Desk) Commands() []session.Command {
	const none = "no homework has been set; say new"
	a, ok := d.chosen()
	return []session.Command{
		session.Word("results", "the questions most missed", func() session.Reply { return d.showWorks(d.cursor, "") }).On("enter").If(ok, none),
		session.Word("new", "set homework", d.compose).On("n"),
		session.Word("marks", "the mark book", func() session.Reply {
			return session.Reply{Open: openMarks(d.Host, d.book, d.cursor)}
		}).Or("mark book").On("m"),
		d.gather().If(ok, none),
		d.Export("export", "a copy for the pupils", "the homework", store.FileName(a.Title)+store.HomeworkExtension, func(to string) (string, error) {
			return store.ExportAssignment(a, to)
		}).On("e").If(ok, none),
		session.Leave,
		session.Fixed("learners", "the class list", session.Reply{Go: route.Learners{}}).On("l"),
		session.Phrase("import", "FILE", "make a lesson of a study", d.importLesson).On("i").Asking(session.Question{Text: "The study's PGN file:"}),
		session.Word("print", "the homework for paper", func() session.Reply { return d.worksheet(a) }).On("p").If(ok, none),
		session.Word("withdraw", "take the homework back", func() session.Reply { return d.withdraw(a) }).On("d", "delete").If(ok, none),
		session.Help,
	}
}

func (d *Desk) compose() session.Reply {
	host := d.Fork()
	return d.Await("Opening", func(context.Context) func() session.Reply {
		return session.Then(session.Reply{Open: openDraft(host, func(id string) { d.newest = id })})
	})
}

func (d *Desk) worksheet(a homework.Assignment) session.Reply {
	return d.Await("Setting the questions", func(context.Context) func() session.Reply {
		tasks, err := a.Tasks("")
		if err != nil {
			return session.Then(session.Reply{Err: err})
		}
		sheet := page.Homework(a, tasks)
		return func() session.Reply { return d.Print("", func() page.Page { return sheet }).Do("") }
	})
}

func (d *Desk) importLesson(name string) session.Reply {
	host := d.Host
	return d.Await("Checking its moves", func(ctx context.Context) func() session.Reply {
		lesson, notes, err := Import(ctx, host, name)
		if err != nil {
			return session.Then(session.Reply{Err: err})
		}
		return session.Then(told(host, Imported(lesson), nil, notes))
	})
}

func (d *Desk) withdraw(a homework.Assignment) session.Reply {
	return d.Confirm(fmt.Sprintf("Withdraw %q, and hide its marks?", a.Title), func() session.Reply {
		return d.change("Saving", func(s *store.Store) session.Reply {
			path, err := s.WithdrawAssignment(a)
			return session.Done(Withdrawn(a, path), err)
		})
	}, session.Reply{})
}

// Withdrawn says how to get back homework that has been moved to a path.
func Withdrawn(a homework.Assignment, path string) string {
	return fmt.Sprintf("%q, due %s, is withdrawn. To have it back with its marks, open %s as homework.", a.Title, a.Due.Short(), path)
}
