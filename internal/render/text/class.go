package text

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/practice"
)

// weakSpotsShown is as many as a teacher can act on.
const weakSpotsShown = 3

// Lessons lists lessons by chapter, with those that a learner has done.
func Lessons(lessons []*course.Lesson, learner store.Learner) string {
	var list strings.Builder
	chapter := ""
	for _, lesson := range lessons {
		if lesson.Chapter != chapter {
			chapter = lesson.Chapter
			fmt.Fprintln(&list, chapter)
		}
		number, done := "", ""
		if n := lesson.Number(); n > 0 {
			number = strconv.Itoa(n)
		}
		if result, ok := learner.Lessons[lesson.ID]; ok {
			done = fmt.Sprintf("  done %d/%d", result.Right, result.Asked)
		}
		fmt.Fprintf(&list, "%4s  %-15s %-30s %2d steps%s\n", number, lesson.ID, lesson.Title, lesson.Steps(), done)
	}
	fmt.Fprintf(&list, "\n%s has done %d of the course's %d lessons.\n", learner.Name, course.Done(learner), len(course.All()))
	return list.String()
}

// Class reports on every learner, for their teacher.
func Class(learners []store.Learner) string {
	if len(learners) == 0 {
		return "There are no learners yet. One is added by: backrank learn --learner NAME\n"
	}
	const heading = "Learner"
	width := len(heading)
	for _, learner := range learners {
		width = max(width, ansi.StringWidth(learner.Name))
	}
	var report strings.Builder
	row := func(name, lessons, exam, puzzles, pairs string) {
		fmt.Fprintf(&report, "%s%*s%10s%8s%10s%8s\n", name, width-ansi.StringWidth(name), "", lessons, exam, puzzles, pairs)
	}
	note := func(label, value string) {
		if value != "" {
			fmt.Fprintln(&report, "    "+strings.ReplaceAll(WrapAt(label+": "+value, Width-6), "\n", "\n      "))
		}
	}
	row(heading, "Lessons", "Exam", "Puzzles", "Pairs")
	for _, l := range learners {
		exam := "-"
		if result, ok := l.Lessons[course.Exam]; ok {
			exam = fmt.Sprintf("%d/%d", result.Right, result.Asked)
		}
		row(l.Name, fmt.Sprintf("%d/%d", course.Done(l), len(course.All())), exam,
			strconv.Itoa(l.Practice.Solved), fmt.Sprintf("%d/%d", l.Practice.PairsMastered(), len(practice.AllPairs())))
		if next, ok := course.NextFor(l, nil); ok {
			note("next lesson", next.Title)
		}
		note("own lessons", ownLessons(l))
		note("weak spots", weakSpots(l))
	}
	return report.String()
}

func ownLessons(l store.Learner) string {
	return strings.Join(course.OwnNames(maps.Keys(l.Lessons)), ", ")
}

func weakSpots(l store.Learner) string {
	spots := l.Practice.WeakSpots()
	var names []string
	for _, spot := range spots[:min(len(spots), weakSpotsShown)] {
		names = append(names, fmt.Sprintf("%s (%d of %d wrong)", spot.Label, spot.Wrong, spot.Asked))
	}
	return strings.Join(names, "; ")
}

// ClassCSV writes a row a learner. Each lesson has a column, which holds the percentage scored in
// its check once it is done: a spreadsheet would take "1/2" for a date.
func ClassCSV(w io.Writer, learners []store.Learner) error {
	header := []string{"learner", "lessons_done", "lessons", "puzzles_solved", "pairs_mastered", "best_sprint", "weak_spots", "own_lessons"}
	for _, lesson := range course.All() {
		header = append(header, lesson.ID)
	}
	rows := [][]string{header}
	for _, l := range learners {
		row := []string{
			inert(l.Name), strconv.Itoa(course.Done(l)), strconv.Itoa(len(course.All())), strconv.Itoa(l.Practice.Solved),
			strconv.Itoa(l.Practice.PairsMastered()), strconv.Itoa(l.Practice.BestSprint),
			weakSpots(l), inert(ownLessons(l)),
		}
		for _, lesson := range course.All() {
			score := ""
			if result, done := l.Lessons[lesson.ID]; done {
				score = strconv.Itoa(100 * result.Right / cmp.Or(result.Asked, 1))
			}
			row = append(row, score)
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// inert keeps a spreadsheet from reading a cell as a formula. An apostrophe goes before text that
// does not begin with a letter or a digit. Some spreadsheets split rows at semicolons whatever
// the quoting, so what follows one is guarded too.
func inert(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		first, _ := utf8.DecodeRuneInString(strings.TrimLeft(part, " "))
		if part != "" && !unicode.IsLetter(first) && !unicode.IsDigit(first) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
