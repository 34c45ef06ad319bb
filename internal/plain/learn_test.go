package plain

import (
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
		"Not quite. That is where the king would go in Chess480", "Hint: O-O uses the rook on h1", "d1 white king",
		"The answer is g1.", "And where does the rook end up?", "Say a lesson's number")
	if ada, _ := s.Learner(""); ada.Name != "Ada" || course.Done(ada) != 0 {
		t.Errorf("half a lesson left %+v", ada)
	}
}

func TestTheWholeCourseCanBeTakenInWords(t *testing.T) {
	lines := []string{"next"}
	for _, lesson := range course.All() {
		run := course.Begin(lesson)
		for more := true; more; more = run.Next() {
			for !run.Solved() {
				lines = append(lines, run.Reveal().Given)
			}
		}
		lines = append(lines, "yes")
	}
	s := store.At(t.TempDir())
	wantInOrder(t, talk(t, s, route.Learn{}, lines...), "White's rank: a1 rook, b1 king", "Full marks in the test: 14 of 14")
	if learner, _ := s.Learner(""); course.Done(learner) != len(course.All()) {
		t.Errorf("%d lessons are done", course.Done(learner))
	}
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
