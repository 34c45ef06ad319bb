package text

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/practice"
)

// weakSpotsShown is as many as a teacher can act on.
const weakSpotsShown = 3

// Lessons lists lessons by chapter, with those that a learner has done.
func Lessons(lessons []*course.Lesson, learner store.Learner) string {
	var list strings.Builder
	chapter := ""
	for i, lesson := range lessons {
		if lesson.Chapter != chapter {
			chapter = lesson.Chapter
			fmt.Fprintln(&list, chapter)
		}
		number := ""
		if n := lesson.Number(); n > 0 {
			number = strconv.Itoa(n)
		} else if i > 0 { // a teacher's, after the course
			number = strconv.Itoa(i + 1)
		}
		row := fmt.Sprintf("%4s  %-15s %-30s %2d steps  %s", number, lesson.ID, lesson.Title, lesson.Steps(), LessonStanding(lesson, learner))
		fmt.Fprintln(&list, strings.TrimRight(row, " "))
	}
	fmt.Fprintf(&list, "\n%s has done %d of the course's %d lessons.\n", learner.Name, learner.CountDone(), len(course.All()))
	return list.String()
}

// LessonStanding says in a word or two how far a learner has come with a lesson, and whether a mistake
// calls for it.
func LessonStanding(lesson *course.Lesson, learner store.Learner) string {
	if learner.Standing(lesson) != course.Begun && lesson.CalledFor(learner.Practice) {
		return words.Join(", ", standing(lesson, learner), "revise")
	}
	return standing(lesson, learner)
}

func lessonScore(lesson *course.Lesson, learner store.Learner) string {
	result := learner.Lessons[lesson.ID]
	return fmt.Sprintf("%d/%d", result.Right, result.Asked)
}

func standing(lesson *course.Lesson, learner store.Learner) string {
	standing := learner.Standing(lesson)
	said, score := string(standing), " "+lessonScore(lesson, learner)
	switch {
	case standing == course.Learnt:
		said = map[bool]string{false: "done", true: "passed"}[lesson.Drawn()] + score
	case standing == course.Seen && lesson.Drawn():
		said = "failed" + score
	case standing == course.New:
		said = ""
	}
	return said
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
	row := func(name, lessons, exam, puzzles, castling string) {
		fmt.Fprintf(&report, "%s%*s%10s%14s%10s%10s\n", name, width-ansi.StringWidth(name), "", lessons, exam, puzzles, castling)
	}
	note := func(label, value string) {
		if value != "" {
			fmt.Fprintln(&report, "    "+strings.ReplaceAll(WrapAt(label+": "+value, Width-6), "\n", "\n      "))
		}
	}
	exam, _ := course.Named(course.Exam)
	row(heading, "Lessons", "Exam", "Puzzles", "Castling")
	for _, l := range learners {
		row(l.Name, fmt.Sprintf("%d/%d", l.CountDone(), len(course.All())), cmp.Or(LessonStanding(exam, l), "-"),
			strconv.Itoa(l.Practice.Solved), fmt.Sprintf("%d/%d", l.Practice.CountMastered(practice.Castling()), len(practice.Castling())))
		if next, ok := l.Next(nil); ok {
			note("next lesson", next.Title)
		}
		note("own lessons", ownLessons(l))
		note("weak spots", WeakSpots(l))
	}
	return report.String()
}

func ownLessons(l store.Learner) string {
	return strings.Join(l.OwnLessons(), ", ")
}

// WeakSpots names what a learner misses most.
func WeakSpots(l store.Learner) string {
	spots := l.Practice.WeakSpots()
	var names []string
	for _, spot := range spots[:min(len(spots), weakSpotsShown)] {
		names = append(names, fmt.Sprintf("%s (%d of %d wrong)", spot.Label, spot.Wrong, spot.Asked))
	}
	return strings.Join(names, "; ")
}

// ClassCSV has a row a pupil. Each lesson and assignment has a column, which holds the percentage scored
// once it is finished: a spreadsheet would take "1/2" for a date.
func ClassCSV(book store.MarkBook) string {
	t := Table{Columns: Headed("learner", "lessons_done", "lessons", "puzzles_solved", "pairs_mastered", "best_sprint", "weak_spots", "own_lessons")}
	for _, lesson := range course.All() {
		t.Columns = append(t.Columns, Column{Head: lesson.ID})
	}
	t.Columns = slices.Concat(t.Columns, Headed("exam_passed", "seen_not_learnt"), Headed(homeworkHead(book.Book)...))
	for i, l := range book.Learners {
		row := []string{
			l.Name, strconv.Itoa(l.CountDone()), strconv.Itoa(len(course.All())), strconv.Itoa(l.Practice.Solved),
			strconv.Itoa(l.Practice.PairsMastered()), strconv.Itoa(l.Practice.BestSprint), WeakSpots(l), ownLessons(l),
		}
		var seen []string
		for _, lesson := range course.All() {
			if l.Standing(lesson) == course.Seen {
				seen = append(seen, lesson.ID)
			}
			score := ""
			if result, done := l.Lessons[lesson.ID]; done {
				score = strconv.Itoa(result.Percent())
			}
			row = append(row, score)
		}
		row = append(row, strconv.FormatBool(l.Done(course.Exam)), strings.Join(seen, " "))
		t.Rows = append(t.Rows, append(row, homeworkCells(book.Book, book.Pupils[i])...))
	}
	return t.CSV()
}
