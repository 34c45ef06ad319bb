package plain

import (
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
)

func TestALessonIsTaughtInWords(t *testing.T) {
	s := store.At(t.TempDir())
	said := talk(t, s, route.Learn{}, "learner", "Ada", "landing", "O-O", "f1", "hint", "square d1", "answer", "back", "quit")
	wantInOrder(t, said, "The landing squares", "Hello, Ada.", "Step 1 of 4", "White: king e1", "Right.", "Step 2 of 4",
		"Not quite. Two squares toward the rook is the habit", "Hint: Do not count squares", "d1 white king",
		"The answer is g1.", "And where does the rook end up?", "Say a lesson's number")
	if ada, _ := s.Learner(""); ada.Name != "Ada" || ada.CountDone() != 0 {
		t.Errorf("half a lesson left %+v", ada)
	}
	wantInOrder(t, talk(t, s, route.Learn{}, "next", "retake"), "steps  begun", "Going on where you left off", "Step 2 of 4", "Step 1 of 4")
}

// solutions lists the right answers to a lesson whose questions are always the same.
func solutions(id string) (lines []string) {
	lesson, _ := course.Named(id)
	run := course.Begin(lesson, nil)
	for more := true; more; more = run.Next() {
		for !run.Solved() {
			lines = append(lines, run.Reveal().Given)
		}
	}
	return lines
}

func TestEveryWrittenLessonCanBeTakenInWords(t *testing.T) {
	var lines []string
	written := slices.DeleteFunc(slices.Clone(course.All()), (*course.Lesson).Drawn)
	for _, lesson := range written {
		lines = slices.Concat(lines, []string{lesson.ID}, solutions(lesson.ID), []string{"lessons"})
	}
	s := store.At(t.TempDir())
	wantInOrder(t, talk(t, s, route.Learn{}, lines...), "White's rank: a1 rook, b1 king", "Full marks in the test")
	if learner, _ := s.Learner(""); learner.CountDone() != len(written) {
		t.Errorf("%d lessons are done", learner.CountDone())
	}
}

func TestAMistakeOffersItsLessonAndTheWayBack(t *testing.T) {
	lines := slices.Concat([]string{"skip", "g1", "f1", "g1", "f1", "revise"}, solutions("long-walk"), []string{"next"})
	wantInOrder(t, talk(t, store.At(t.TempDir()), route.Learn{}, lines...),
		"Know chess? Say skip", "Where king and rook land", "Type revise", "The long walk.", "Lesson done",
		"next: Where king and rook land", "Going on where you left off", "Step 3 of 5")
}

func TestAnswersGivenAwayPassNothing(t *testing.T) {
	s := store.At(t.TempDir())
	said := talk(t, s, route.Learn{Lesson: "swap"}, slices.Repeat([]string{"answer"}, 8)...)
	said += talk(t, s, route.Learn{Lesson: course.Exam}, slices.Repeat([]string{"answer"}, 33)...)
	wantInOrder(t, said+talk(t, s, route.Learn{}),
		"Seen, not yet learnt", "Question 20 of 20", "You have 0 of 20, and the pass mark is 17", "next: Where king and rook land", "revise ", "failed 0/20", "has done 0 of")
}

func TestATeachersLessonTakesNoForAnAnswerAndEndsByItself(t *testing.T) {
	lesson, err := course.Read("own.lesson", strings.NewReader("title: Own\n\ncheck\nposition: 4k3/8/8/8/8/8/8/4KB1R w H - 0 1\ndo: may O-O\n"))
	if err != nil {
		t.Fatal(err)
	}
	said := talk(t, store.At(t.TempDir()), route.Lesson{Lesson: lesson}, "no", "a piece")
	wantInOrder(t, said, "Why not?", "Lesson done. Full marks", "retake")
	if strings.Contains(said, course.All()[0].Title) {
		t.Errorf("it leads into the course:\n%s", said)
	}
}

func TestARenamedOrRemovedLearnerStaysGone(t *testing.T) {
	for _, c := range []struct {
		to          route.Route
		lines, want string
	}{
		{route.Learn{Learner: "Ann"}, "progress|learner|rename Anna|back|back|1", "Anna"},
		{route.Learn{Learner: "Ann"}, "progress|learner|remove|yes|back|back|1", store.DefaultLearner},
		{route.Learn{Learner: "Ann"}, "progress|learner|choose|learner|add Bob|learner|remove Ann|yes|back|back|1", "Bob"},
		{route.Puzzles{Learner: "Ann"}, "learner|rename Anna|back|back|landing|answer", "Anna"},
	} {
		s := store.At(t.TempDir())
		said := talk(t, s, c.to, strings.Split(c.lines, "|")...)
		if last := said[max(strings.LastIndex(said, ", for "), 0):]; !strings.HasPrefix(last, ", for "+c.want+".") || s.HasLearner("Ann") {
			t.Errorf("%s: want only %s in\n%s", c.lines, c.want, said)
		}
	}
}
