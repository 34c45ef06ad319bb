package text

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/course"
)

// Terms says how much an assignment asks, and by when.
func Terms(a homework.Assignment) string {
	terms := fmt.Sprintf("%s, due %s.", words.Count(a.Questions(), "question"), a.Due)
	if a.Own {
		terms += " Each pupil has their own puzzles."
	}
	return terms
}

// Parts lists what is in an assignment, a line each with its count of questions.
func Parts(a homework.Assignment) string {
	var parts []string
	for _, part := range a.Parts {
		parts = append(parts, fmt.Sprintf("%s (%d)", part.Title, part.Questions))
	}
	return strings.Join(parts, "\n")
}

// Outstanding names those who still owe work, or is empty.
func Outstanding(r homework.Return) string {
	list := func(label string, names []string) string {
		if len(names) == 0 {
			return ""
		}
		return label + strings.Join(names, ", ") + "."
	}
	return words.Join(" ", list("Not handed in: ", r.Missing), list("Not finished: ", r.Begun))
}

// HowItStands is a mark, which may be nil, at more length than a table has room for.
func HowItStands(a homework.Assignment, m *homework.Mark) string {
	switch a.Standing(m) {
	case homework.Missing:
		return "not handed in"
	case homework.Begun:
		return fmt.Sprintf("%d of %d answered, %d right", m.Done, m.Asked, m.Right)
	case homework.Late:
		return fmt.Sprintf("%d of %d right, finished late on %s", m.Right, m.Asked, m.Finished.Short())
	}
	return fmt.Sprintf("%d of %d right, finished on %s", m.Right, m.Asked, m.Finished.Short())
}

// FirstAnswer is what a pupil answered first, and whether that was wrong.
func FirstAnswer(a homework.Answer) string {
	if a.Wrong {
		return a.Said() + " (wrong)"
	}
	return cmp.Or(a.Said(), "none")
}

// Commonest is the wrong answer that was given most, or is empty.
func Commonest(t homework.Trouble) string {
	if t.Times == 0 {
		return ""
	}
	return fmt.Sprintf("%s (%s)", t.Commonest, cmp.Or(map[int]string{1: "once", 2: "twice"}[t.Times], words.Count(t.Times, "time")))
}

// AnswerTable goes through one pupil's work.
func AnswerTable(w homework.Work) Table {
	t := Table{Columns: Headed("Question", "First answer", "Help", "Right answer")}
	for _, answer := range w.Answers {
		t.Rows = append(t.Rows, []string{answer.Label, FirstAnswer(answer), answer.Help(), answer.Solution})
	}
	return t
}

// TroubleTable goes through the class's.
func TroubleTable(troubles []homework.Trouble) Table {
	t := Table{Columns: Headed("Question", "Missed", "Commonest wrong answer", "Right answer")}
	for _, trouble := range troubles {
		t.Rows = append(t.Rows, []string{trouble.Label, fmt.Sprintf("%d of %d", len(trouble.Missed), trouble.Asked), Commonest(trouble), trouble.Solution})
	}
	return t
}

// MarkTable has pupils by assignments.
func MarkTable(book homework.Book) Table {
	t := Table{Columns: Headed("Pupil")}
	for _, a := range book.Assignments {
		t.Columns = append(t.Columns, Column{Head: a.Title})
	}
	for _, p := range book.Pupils {
		row := append(make([]string, 0, len(t.Columns)), p.Name)
		for column, a := range book.Assignments {
			row = append(row, a.Score(p.Marks[column]))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// LessonsTaken lists the lessons that any of some learners has begun: the course's, and then the teacher's.
func LessonsTaken(book store.MarkBook) []*course.Lesson {
	return slices.DeleteFunc(slices.Concat(course.All(), book.OwnLessons), func(lesson *course.Lesson) bool {
		return !slices.ContainsFunc(book.Learners, func(l store.Learner) bool { return l.Standing(lesson) != course.New })
	})
}

// LessonTable has pupils by the lessons that have been taken.
func LessonTable(book store.MarkBook) Table {
	t, lessons := Table{Columns: Headed("Pupil")}, LessonsTaken(book)
	for _, lesson := range lessons {
		t.Columns = append(t.Columns, Column{Head: lesson.Title})
	}
	for _, l := range book.Learners {
		row := []string{l.Name}
		for _, lesson := range lessons {
			if l.Standing(lesson) == course.Learnt && !lesson.Drawn() {
				row = append(row, lessonScore(lesson, l))
			} else {
				row = append(row, cmp.Or(standing(lesson, l), "-"))
			}
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// Marks lists each assignment with its marks, since a terminal has no room for them side by side.
func Marks(book homework.Book) string {
	if len(book.Assignments) == 0 {
		return "No homework has been set. Some is set by: backrank class assign TITLE PART...\n"
	}
	var sections []string
	for column, a := range book.Assignments {
		t := Table{Columns: Headed(a.Title+", due "+a.Due.Short(), "")}
		for _, p := range book.Pupils {
			t.Rows = append(t.Rows, []string{"  " + p.Name, HowItStands(a, p.Marks[column])})
		}
		sections = append(sections, t.String())
	}
	return strings.Join(sections, "\n")
}

// AnswersCSV has a row for each answer in some works.
func AnswersCSV(works []homework.Work) string {
	t := Table{Columns: Headed("pupil", "question", "right", "first_answer", "hints", "shown", "right_answer", "board")}
	for _, work := range works {
		for _, answer := range work.Answers {
			t.Rows = append(t.Rows, []string{
				work.Pupil, answer.Label, strconv.FormatBool(answer.IsRight()), answer.Said(),
				strconv.Itoa(answer.Hints), strconv.FormatBool(answer.Shown), answer.Solution, answer.Board,
			})
		}
	}
	return t.CSV()
}

// MarksCSV has a row a pupil. A finished assignment is a percentage, since a spreadsheet would take "1/2" for a date.
func MarksCSV(book homework.Book) string {
	t := Table{Columns: append(Headed("pupil"), Headed(homeworkHead(book)...)...)}
	for _, p := range book.Pupils {
		t.Rows = append(t.Rows, append([]string{p.Name}, homeworkCells(book, p)...))
	}
	return t.CSV()
}

func homeworkHead(book homework.Book) (head []string) {
	for _, a := range book.Assignments {
		head = append(head, fmt.Sprintf("%s (%s) %%", a.Title, string(a.Due)))
	}
	return append(head, "not_handed_in", "not_finished", "late")
}

func homeworkCells(book homework.Book, p homework.Pupil) []string {
	percents, titles := make([]string, len(p.Marks)), map[homework.Standing]string{}
	for column, a := range book.Assignments {
		mark := p.Marks[column]
		if titles[a.Standing(mark)] = words.Join(", ", titles[a.Standing(mark)], a.Title); mark != nil && mark.Finished != "" {
			percents[column] = strconv.Itoa(mark.Percent())
		}
	}
	return append(percents, titles[homework.Missing], titles[homework.Begun], titles[homework.Late])
}
