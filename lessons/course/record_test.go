package course

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func begin(id string) *Run {
	lesson, _ := Named(id)
	return Begin(lesson, seeded(1))
}

func solve(r *Run) { r.Answer(r.question.solution) }

func reveal(r *Run) { r.Reveal() }

// take goes through so many steps, or all that are left, and records the run.
func (r *Record) take(run *Run, steps int, answer func(*Run), answers *practice.Record) *Run {
	for more := true; more && steps != 0; more, steps = run.Next(), steps-1 {
		for !run.Solved() {
			answer(run)
		}
	}
	entry, _ := run.Entry(*r, noon)
	entry.AddTo(r, answers)
	return run
}

const toTheEnd = -1

func TestALessonPassedByItsAnswersIsSeenAndNotLearnt(t *testing.T) {
	byHints := func(r *Run) {
		for range 8 {
			r.Hint()
		}
		solve(r)
	}
	for _, cheat := range []func(*Run){reveal, byHints} {
		var record Record
		for _, lesson := range All() {
			if record.take(begin(lesson.ID), toTheEnd, cheat, &practice.Record{}); record.Standing(lesson) != Seen {
				t.Errorf("%s is %s", lesson.ID, record.Standing(lesson))
			}
		}
		record.take(begin("swap"), toTheEnd, solve, &practice.Record{})
		record.take(begin("swap"), toTheEnd, cheat, &practice.Record{})
		if record.CountDone() != 1 || record.Lessons["swap"].Right != 2 {
			t.Errorf("%d are done, and swap has %+v", record.CountDone(), record.Lessons["swap"])
		}
	}
}

func TestALessonResumesWithItsMarks(t *testing.T) {
	var record Record
	run := record.take(begin("swap"), 3, solve, &practice.Record{})
	run.Hint()
	record.take(run, 0, nil, &practice.Record{})
	halfway := Record{}
	halfway.Merge(record)

	again := begin("swap")
	if next, _ := record.Next(nil); !again.Resume(record) || again.Index() != 3 || next != again.lesson {
		t.Fatalf("it resumes at step %d, and %s is next", again.Index()+1, next.ID)
	}
	record.take(again, toTheEnd, solve, &practice.Record{})
	record.Merge(halfway)
	if result := record.Lessons["swap"]; result.Right != 1 || !record.Done("swap") || begin("swap").Resume(record) {
		t.Errorf("it ends as %+v, with %+v", result, record.Bookmarks)
	}
	for _, stale := range []Bookmark{{Solved: 2, Steps: 9}, {Solved: 5, Steps: 5}, {Solved: -1, Steps: 5}} {
		if begin("swap").Resume(Record{Bookmarks: map[string]Bookmark{"swap": stale}}) {
			t.Errorf("it resumes at %+v", stale)
		}
	}
}

func TestWhatComesNext(t *testing.T) {
	for taken, want := range map[string]string{
		"": "board", "board": "knight", "board knight pawns checkmate stalemate castling": "short-landing",
		"short-landing": "short-way", "short-landing short-way short-safe short-rights": Exam,
		TestOut: Exam, Exam: "loose-pawn", "swap": "short-landing",
	} {
		var record Record
		for id := range strings.FieldsSeq(taken) {
			record.take(begin(id), toTheEnd, solve, &practice.Record{})
		}
		if next, _ := record.Next(nil); next.ID != want {
			t.Errorf("after %q comes %s, want %s", taken, next.ID, want)
		}
	}
}

func TestALessonThatAMistakeCallsForSettlesIt(t *testing.T) {
	for _, topic := range slices.DeleteFunc(practice.Castling(), func(t practice.Topic) bool { return t == practice.Allowed }) {
		var answers practice.Record
		answers.Note(noon, false, topic)
		lesson, _ := Named(lessonOn(topic))
		before := lesson.CalledFor(answers)
		if new(Record).take(begin(lesson.ID), toTheEnd, solve, &answers); !before || lesson.CalledFor(answers) {
			t.Errorf("the test of %s does not ask about %s", lesson.ID, topic)
		}
	}
}

// wordsRead counts all that a learner who is never wrong is shown in a lesson.
func wordsRead(run *Run) int {
	read := []string{run.lesson.Title}
	for more := true; more; more = run.Next() {
		read = append(read, run.State().Prompt, run.State().Caption)
		for !run.Solved() {
			q := run.State().Question
			read = append(append(read, q.Text, run.Answer(run.question.solution).Text), q.Choices...)
		}
		read = append(read, run.State().Afterword)
	}
	return len(strings.Fields(strings.Join(append(read, run.Ending()...), " ")))
}

func TestTheShortPathTeachesTheWholeRuleInTwentyMinutes(t *testing.T) {
	minutes := func(lessons ...*Lesson) (steps int, total float64) {
		read := 0
		for _, lesson := range lessons {
			steps, read = steps+lesson.Steps(), read+wordsRead(begin(lesson.ID))
		}
		total = float64(steps)/2 + float64(read)/200
		t.Logf("from %s: %d steps, %d words, %.1f minutes", lessons[0].ID, steps, read, total)
		return steps, total
	}
	if steps, total := minutes(ShortPath()...); steps > 35 || total > 20 {
		t.Errorf("it takes %d steps and %.1f minutes", steps, total)
	}
	minutes(begin(TestOut).lesson)
	minutes(begin(Exam).lesson)

	untaught := slices.DeleteFunc(append(practice.Castling(), "rule/no-room"), func(t practice.Topic) bool { return t == practice.TwoSquares })
	for _, lesson := range ShortPath() {
		for i, step := range lesson.steps {
			untaught = slices.DeleteFunc(untaught, func(t practice.Topic) bool { return slices.Contains(step.topics, t) })
			if step.Revise == "" {
				t.Errorf("%s, step %d, leads to no lesson", lesson.ID, i+1)
			}
		}
	}
	if len(untaught) > 0 {
		t.Errorf("it never asks about %v", untaught)
	}
}

func TestYesAndNoAreAboutAsCommon(t *testing.T) {
	answers := map[string]int{}
	for _, lesson := range All() {
		for _, step := range lesson.steps {
			if q := step.first; q.Wants == quiz.Choice && slices.Equal(q.Choices, []string{"Yes", "No"}) {
				answers[q.solution]++
			}
		}
	}
	if yes, no := answers["1"], answers["2"]; 10*max(yes-no, no-yes) > yes+no {
		t.Errorf("yes answers %d, and no %d", yes, no)
	}
	t.Log(answers)
}
