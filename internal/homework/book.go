package homework

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/backrank/backrank/lessons/course"
)

// A Book is the mark book: pupils by assignments.
type Book struct {
	// Assignments are in the order of their dates, and Pupils in that of their names.
	Assignments []Assignment
	Pupils      []Pupil
}

// A Pupil is one row of the book.
type Pupil struct {
	// Name is numbered where two have the same.
	Name, Unnumbered string
	// Marks has a place for each assignment, which is nil if nothing has been handed in.
	Marks []*Mark
	// Lessons holds the results of the lessons that were homework.
	Lessons course.Record
	// Learners name the pupil's progress on this machine. Only rows that have been joined have several.
	Learners []string
	// Signers are the names and machines from which their work has come.
	Signers []Signer
	// Namesake is set if another row has the same name, and Vouched if the teacher has named this one.
	Namesake, Vouched bool
}

// A Signer is a name on a machine.
type Signer struct {
	Desk string `json:"desk"`
	Name string `json:"name"`
}

// A Class is what the book is made from, besides the marks.
type Class struct {
	// Desk is this machine, and Learners are those who have progress on it.
	Desk     string
	Learners []string
	// Called holds the names that the teacher has given to signers, and so vouches for.
	Called map[Signer]string
	// Fold gives names that are the same one spelling. Signers are spelt so.
	Fold func(string) string
}

// An entry is a mark in a column, or with no mark a learner.
type entry struct {
	signer  Signer
	name    string
	vouched bool
	column  int
	mark    *Mark
}

// NewBook puts each mark in a row. Marks of one name share a row, unless two of them are for the same assignment:
// then there are two pupils, and each machine has its row.
func NewBook(class Class, assignments []Assignment, marks [][]Mark) Book {
	byName := map[string][]entry{}
	add := func(desk, name string, column int, mark *Mark) {
		signer := Signer{desk, class.Fold(name)}
		called, vouched := class.Called[signer]
		folded := signer.Name
		if vouched {
			name, folded = called, class.Fold(called)
		}
		byName[folded] = append(byName[folded], entry{signer, name, vouched, column, mark})
	}
	for _, name := range class.Learners {
		add(class.Desk, name, -1, nil)
	}
	for column := range marks {
		for i, mark := range marks[column] {
			add(mark.Desk, mark.Pupil, column, &marks[column][i])
		}
	}
	book := Book{Assignments: assignments}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		book.Pupils = append(book.Pupils, rowsOf(byName[name], len(assignments))...)
	}
	return book
}

func rowsOf(entries []entry, columns int) (rows []Pupil) {
	taken, clash := make([]bool, columns), false
	for _, e := range entries {
		if e.mark != nil && !e.vouched {
			clash, taken[e.column] = clash || taken[e.column], true
		}
	}
	if clash {
		slices.SortStableFunc(entries, func(a, b entry) int {
			return cmp.Or(min(b.column, 0)-min(a.column, 0), strings.Compare(a.signer.Desk, b.signer.Desk))
		})
	}
	for _, e := range entries {
		at := slices.IndexFunc(rows, func(row Pupil) bool {
			return !clash || row.Signers[0].Desk == e.signer.Desk && (e.mark == nil || row.Marks[e.column] == nil)
		})
		if at < 0 && e.mark == nil && len(rows) > 0 {
			at = 0 // a learner who is only on the teacher's list is one of them
		} else if at < 0 {
			at, rows = len(rows), append(rows, Pupil{Name: e.name, Unnumbered: e.name, Marks: make([]*Mark, columns)})
		}
		rows[at].take(e)
	}
	for i := range rows {
		if rows[i].Namesake = len(rows) > 1; rows[i].Namesake {
			rows[i].Name = fmt.Sprintf("%s (%d)", rows[i].Name, i+1)
		}
	}
	return rows
}

// take keeps the fuller of two marks, where the teacher has said that they are one pupil's.
func (p *Pupil) take(e entry) {
	if p.Vouched = p.Vouched || e.vouched; !slices.Contains(p.Signers, e.signer) {
		p.Signers = append(p.Signers, e.signer)
	}
	if e.mark == nil {
		p.Learners = append(p.Learners, e.signer.Name)
		return
	}
	p.Lessons.Merge(course.Record{Lessons: e.mark.Lessons})
	if old := p.Marks[e.column]; old == nil || e.mark.Done > old.Done {
		p.Marks[e.column] = e.mark
	}
}

// Desks counts the machines from which the pupil's work has come.
func (p Pupil) Desks() int {
	desks := map[string]bool{}
	for _, mark := range p.Marks {
		if mark != nil {
			desks[mark.Desk] = true
		}
	}
	return len(desks)
}

// A Standing says how far a pupil has come with an assignment. Its value is the word that scripts are given.
type Standing string

// The standings.
const (
	Missing  Standing = "missing"
	Begun    Standing = "begun"
	Late     Standing = "late"
	Finished Standing = "finished"
)

// Standing judges a mark, which may be nil.
func (a Assignment) Standing(m *Mark) Standing {
	switch {
	case m == nil:
		return Missing
	case m.Finished == "":
		return Begun
	case m.Finished > a.Due:
		return Late
	}
	return Finished
}

// Score words a mark, which may be nil, for a table.
func (a Assignment) Score(m *Mark) string {
	switch a.Standing(m) {
	case Missing:
		return "-"
	case Begun:
		return fmt.Sprintf("%d/%d so far", m.Right, m.Done)
	case Late:
		return fmt.Sprintf("%d/%d late", m.Right, m.Asked)
	}
	return fmt.Sprintf("%d/%d", m.Right, m.Asked)
}

// A Return is how the class has done at one assignment.
type Return struct {
	// Missing and Begun name those who have handed in nothing, and only a part.
	Missing, Begun []string
	// Percent is the mean of those who have Finished.
	Finished, Percent int
}

// Mean words the percentage.
func (r Return) Mean() string {
	if r.Finished == 0 {
		return "-"
	}
	return fmt.Sprint(r.Percent, "%")
}

// Return sums up a column.
func (b Book) Return(column int) (r Return) {
	for _, p := range b.Pupils {
		switch mark := p.Marks[column]; b.Assignments[column].Standing(mark) {
		case Missing:
			r.Missing = append(r.Missing, p.Name)
		case Begun:
			r.Begun = append(r.Begun, p.Name)
		default:
			r.Finished, r.Percent = r.Finished+1, r.Percent+mark.Percent()
		}
	}
	r.Percent /= max(r.Finished, 1)
	return r
}

// Pupil finds a row by its name.
func (b Book) Pupil(name string) (int, error) {
	if row := slices.IndexFunc(b.Pupils, func(p Pupil) bool { return strings.EqualFold(p.Name, tidy(name)) }); row >= 0 {
		return row, nil
	}
	return 0, fmt.Errorf("the mark book has no pupil called %.50q", name)
}

// Column finds an assignment as [Find] does.
func (b Book) Column(name string) (int, error) {
	found, err := Find(b.Assignments, name)
	return slices.IndexFunc(b.Assignments, func(a Assignment) bool { return a.ID == found.ID }), err
}

// WorksIn returns the works of a column that are in the book, under the names of their rows: all, or one pupil's.
func (b Book) WorksIn(column int, works []Work, pupil string) (listed []Work) {
	for _, p := range b.Pupils {
		if pupil != "" && p.Name != pupil {
			continue
		}
		if at := slices.IndexFunc(works, func(w Work) bool { return p.Marks[column] != nil && w.Key == p.Marks[column].Key }); at >= 0 {
			listed = append(listed, works[at])
			listed[len(listed)-1].Pupil = p.Name
		}
	}
	return listed
}
