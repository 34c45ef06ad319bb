package page

import (
	"cmp"
	"fmt"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/render/diagram"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

// Homework is an assignment as a worksheet, for a pupil who has no machine. It uses the tasks up.
func Homework(a homework.Assignment, tasks []homework.Task) Page {
	var all []Question
	for _, task := range tasks {
		if task.Single == nil {
			all = append(all, ofPuzzle(task.Puzzle))
		} else if task.Number > 0 {
			all = append(all, ofQuiz(task.Single))
		}
	}
	return Worksheet(a.Title, "Due "+a.Due.String(), all)
}

func tableOf(title string, t text.Table) Table {
	t.Title = title
	return Table(t)
}

// MarkBook has pupils by assignments, and then by lessons.
func MarkBook(book store.MarkBook, now time.Time) Page {
	p := Page{Title: "Mark book", Note: words.Count(len(book.Pupils), "pupil") + ", on " + homework.DateOf(now).String(), Landscape: true}
	if len(book.Assignments) > 0 {
		marks, owed := tableOf("Homework", text.MarkTable(book.Book)), Table{Columns: text.Headed("Homework", "Due", "Mean", "Still owed")}
		marks.Note = "A mark counts the answers that were right at the first try, with no help. A dash is work not handed in."
		for column, a := range book.Assignments {
			r := book.Return(column)
			owed.Rows = append(owed.Rows, []string{a.Title, a.Due.Short(), r.Mean(), text.Outstanding(r)})
		}
		p.Parts = append(p.Parts, marks, owed)
	}
	return p.with(tableOf("Lessons", text.LessonTable(book)))
}

func (p Page) with(parts ...Part) Page {
	p.Parts = append(p.Parts, parts...)
	return p
}

// Results has every question in a table, and those that were missed with their boards. If no pupil is named,
// the works are the class's.
func Results(a homework.Assignment, works []homework.Work, pupil string) Page {
	if pupil != "" {
		w := works[0]
		p := Page{Title: a.Title + ": " + pupil, Note: words.Sentence(text.HowItStands(a, &w.Mark))}.with(tableOf("", text.AnswerTable(w)))
		for _, answer := range w.Answers {
			if answer.Missed() {
				p = p.with(missed(answer.Question, words.Join("; ", "First answer: "+cmp.Or(answer.Said(), "none"), answer.Help()))...)
			}
		}
		return p
	}
	troubles := a.Troubles(works)
	p := Page{Title: a.Title + ": most missed", Note: words.Count(len(works), "pupil") + " answered."}.with(tableOf("", text.TroubleTable(troubles)))
	for _, t := range troubles {
		if len(t.Missed) == 0 {
			break
		}
		said := fmt.Sprintf("%d of %d answers missed.", len(t.Missed), t.Asked)
		if t.Times > 0 {
			said += " Commonest wrong answer: " + text.Commonest(t)
		}
		p = p.with(missed(t.Question, said)...)
	}
	return p
}

// missed is empty for a question whose board cannot be read.
func missed(q homework.Question, said string) []Part {
	b := Beside{Heading: q.Label, Text: []string{q.Text, words.Sentence(said), words.Sentence("Right answer: " + q.Solution)}}
	if p, ok := q.Position(); ok {
		if b.Figure = diagram.Of(p); p.Turn() == engine.Black {
			b.Figure.Bottom = engine.Black
		}
	} else if white, black, ok := q.Ranks(); ok {
		b.Figure = diagram.OfRanks(white, black)
	} else {
		return nil
	}
	for _, name := range q.Marked {
		if s, err := engine.ParseSquare(name); err == nil && s.File() < b.Figure.Files {
			b.Figure.Rings = append(b.Figure.Rings, s)
		}
	}
	return []Part{b}
}
