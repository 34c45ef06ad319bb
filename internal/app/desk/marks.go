package desk

import (
	"cmp"
	"fmt"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/course"
)

// Marks is the mark book: pupils by assignments, or by lessons.
type Marks struct {
	classroom
	byLesson       bool
	cursor, column int
	removal        session.Removal
	// grid is the table as it was last laid out, which takes too long for every frame.
	grid grid
	// renamed is the row to point at once it is listed.
	renamed string
}

type grid struct {
	of      gridKey
	head    []string
	rows    [][]session.Cell
	lessons []*course.Lesson
}

type gridKey struct {
	readings int
	byLesson bool
}

func openMarks(host session.Host, book store.MarkBook, column int) *Marks {
	m := &Marks{classroom: classroom{Base: session.Base{Host: host}, book: book}, column: column}
	m.removal.Change = func(_ string, done session.Reply, change func(*store.Store) error) session.Reply {
		return m.save(done, change)
	}
	return m
}

func (m *Marks) laidOut() grid {
	g := grid{of: gridKey{m.readings, m.byLesson}}
	if m.grid.head != nil && m.grid.of == g.of {
		return m.grid
	}
	table, tone := text.MarkTable(m.book.Book), func(row, column int) session.Tone {
		return toneOf(m.book.Assignments[column], m.book.Pupils[row].Marks[column])
	}
	if m.byLesson {
		tones := map[course.Standing]session.Tone{course.Learnt: session.Good, course.Seen: session.Warning}
		table, g.lessons = text.LessonTable(m.book), text.LessonsTaken(m.book)
		tone = func(row, column int) session.Tone { return tones[m.book.Learners[row].Standing(g.lessons[column])] }
	}
	if row, err := m.book.Pupil(m.renamed); err == nil {
		m.cursor = row
	}
	g.head, m.renamed = table.Head(), ""
	for row, texts := range table.Rows {
		cells := session.Cells(texts...)
		for column := range cells[1:] {
			cells[1+column].Tone = tone(row, column)
		}
		g.rows = append(g.rows, cells)
	}
	m.grid = g
	return g
}

func (m *Marks) columns() int { return len(m.laidOut().head) - 1 }

// Listing implements session.Lister.
func (m *Marks) Listing() session.Listing {
	g := m.laidOut()
	l := session.Listing{
		Title: []string{"Mark book", "Homework"}, Corner: words.Count(len(m.book.Pupils), "pupil"), Head: g.head, Rows: g.rows,
		Cursor: &m.cursor, Column: &m.column, Trouble: m.trouble(),
	}
	row, anyPupil := chosen(&m.cursor, len(g.rows))
	column, anyColumn := chosen(&m.column, m.columns())
	if m.byLesson {
		l.Title[1] = "Lessons"
	}
	switch {
	case !anyPupil:
		l.Detail = session.Cells("No pupils yet", "A pupil is here once they are among the learners, or their answers have been gathered.")
	case !anyColumn:
		l.Detail = session.Cells("Nothing of this kind has been done yet.")
	case m.byLesson:
		lesson, learner := g.lessons[column], m.book.Learners[row]
		l.Detail = session.Cells(learner.Name+", "+lesson.Title+": "+cmp.Or(text.LessonStanding(lesson, learner), "not begun"), text.WeakSpots(learner))
	default:
		a, p := m.book.Assignments[column], m.book.Pupils[row]
		l.Detail = []session.Cell{{Text: p.Name + ", " + a.Title + ": " + text.HowItStands(a, p.Marks[column])}, {Text: text.Outstanding(m.book.Return(column)), Tone: session.Warning}}
	}
	return l
}

// Read implements session.Session.
func (m *Marks) Read(line string) session.Reply { return session.Point(m.Listing(), line) }

// Commands implements session.Session.
func (m *Marks) Commands() []session.Command {
	const nobody, noHomework = "there is no pupil yet", "point at some homework first"
	var pupil homework.Pupil
	row, anyPupil := chosen(&m.cursor, len(m.book.Pupils))
	column, anyColumn := chosen(&m.column, m.columns())
	if anyPupil {
		pupil = m.book.Pupils[row]
	}
	onHomework, book, byLesson := anyColumn && !m.byLesson, m.book, m.byLesson
	step := func(name, key string, by int) session.Command {
		return session.Word(name, "the "+name+" column", func() session.Reply {
			m.column += by
			return session.Reply{}
		}).On(key).As(session.Minor).If(column+by >= 0 && column+by < m.columns(), "there is no such column")
	}
	view := map[bool]string{false: "lessons", true: "homework"}[m.byLesson]
	return []session.Command{
		session.Word("answers", "this pupil's, one by one", func() session.Reply { return m.showWorks(column, pupil.Name) }).On("enter").
			If(anyPupil, nobody).If(onHomework, noHomework).If(anyPupil && onHomework && pupil.Marks[column] != nil, "they have handed in nothing"),
		session.Word("class", "the questions most missed", func() session.Reply { return m.showWorks(column, "") }).On("c").If(onHomework, noHomework),
		session.Word(view, "pupils by "+view, func() session.Reply {
			m.byLesson, m.column = !m.byLesson, 0
			return session.Reply{}
		}).On("v"),
		m.Print("the mark book", func() page.Page { return page.MarkBook(book, m.Now()) }).On("p"),
		m.Export("csv", "for a spreadsheet", "the mark book", "marks.csv", func(name string) (string, error) {
			if byLesson {
				return store.Export(name, []byte(text.ClassCSV(book)))
			}
			return store.Export(name, []byte(text.MarksCSV(book.Book)))
		}).On("e"),
		session.Leave, step("previous", "left", -1), step("next", "right", 1), m.gather(),
		session.Phrase("rename", "NAME", "give this row another name", func(name string) session.Reply { return m.rename(pupil, name) }).
			On("r").Asking(session.Question{Text: "A new name for " + pupil.Name + "?"}).If(anyPupil, nobody),
		session.Word("remove", "take this pupil out", func() session.Reply {
			return m.removal.Remove(&m.Base, pupil.Name, func(s *store.Store) error { return s.RemovePupil(pupil, pupil.Name) })
		}).On("d", "delete").If(anyPupil, nobody),
		m.removal.Undo(&m.Base, book.Removed),
		session.Word("split", "take back this row's new name", func() session.Reply {
			return m.save(session.Reply{}, func(s *store.Store) error { return s.UncallPupil(pupil) })
		}).On("s").If(pupil.Vouched, "this row has not been renamed"),
		session.Help,
	}
}

func (m *Marks) rename(pupil homework.Pupil, name string) session.Reply {
	call := func() session.Reply {
		m.renamed = name
		return m.save(session.Reply{}, func(s *store.Store) error { return s.CallPupil(pupil, name) })
	}
	if other, found := m.book.Namesake(pupil, name); found {
		return m.Confirm(fmt.Sprintf("Are %s and %s one pupil?", pupil.Name, other.Name), call, session.Reply{})
	}
	return call()
}

func (m *Marks) save(done session.Reply, change func(*store.Store) error) session.Reply {
	return m.change("Saving", func(s *store.Store) session.Reply {
		if err := change(s); err != nil {
			return session.Reply{Err: err}
		}
		return done
	})
}
