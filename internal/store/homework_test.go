package store

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/internal/homework"
)

const sampleHomework = "testdata/homework-1/week-1.homework"

func withSampleHomework(t *testing.T) (*Store, homework.Assignment) {
	s := At(t.TempDir())
	return s, must(s.TakeAssignment(sampleHomework))
}

// answer has a learner give some answers to the sample, and hand them in to a folder.
func answer(t *testing.T, s *Store, learner, folder string, answers ...string) string {
	t.Helper()
	a := must(s.TakeAssignment(sampleHomework))
	sitting := homework.Sit(must(a.Tasks(learner)), must(s.WorkOf(a, learner)))
	for _, typed := range answers {
		sitting.Answer(typed)
		if sitting.Note(time.Now()); sitting.State().Question == nil {
			sitting.Next()
		}
	}
	if err := s.SaveWork(a, sitting.Work()); err != nil {
		t.Fatal(err)
	}
	return must(s.HandIn(a, learner, folder))
}

func rows(s *Store) (all []string) {
	book := s.MarkBook()
	for _, p := range book.Pupils {
		all = append(all, p.Name+" "+book.Assignments[0].Score(p.Marks[0]))
	}
	return all
}

func wantRows(t *testing.T, s *Store, want ...string) {
	t.Helper()
	if got := rows(s); !reflect.DeepEqual(got, want) {
		t.Errorf("the mark book has %q, want %q", got, want)
	}
}

func TestHomeworkOfVersion1Opens(t *testing.T) {
	s, a := withSampleHomework(t)
	if tasks := must(a.Tasks("Ada")); len(tasks) != 8 || a.Title != "Week 1" || a.Due != "2027-01-01" {
		t.Errorf("%d tasks of %+v", len(tasks), a)
	}
	if g := s.Gather("testdata/homework-1"); g.New != 1 || len(g.Refused) > 0 {
		t.Errorf("%+v", g)
	}
	wantRows(t, s, "Ada 1/7")

	s, _ = withSampleHomework(t)
	if err := os.CopyFS(s.marksDir(), os.DirFS("testdata/homework-1/marks")); err != nil {
		t.Fatal(err)
	}
	wantRows(t, s, "Ada 1/7", "Ben 3/4 so far")
	if worst := a.Troubles(must(s.Works(a)))[0]; worst.Commonest != "Rd1+" || worst.Times != 2 || worst.Solution != "O-O-O+ Ke7 Kxb2" {
		t.Errorf("%+v", worst)
	}
}

func TestGatheringInAnyOrderGivesTheSameBook(t *testing.T) {
	adas, stick := At(t.TempDir()), t.TempDir()
	files := []string{
		answer(t, adas, "Ada", stick, "Rd1"),
		answer(t, adas, "Ada", stick, "O-O-O", "Kxb2", "1", "f3"),
		answer(t, adas, "Ben", stick, "O-O-O", "Kxb2"),
		answer(t, At(t.TempDir()), "Cy", stick, "h3"),
	}
	var first []byte
	for seed := range uint64(8) {
		s, a := withSampleHomework(t)
		for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(2 * len(files)) {
			s.Gather(files[i/2])
		}
		wantRows(t, s, "Ada 1/2 so far", "Ben 1/1 so far", "Cy 0/0 so far")
		if stored := must(os.ReadFile(s.marksPath(a))); first == nil {
			first = stored
		} else if string(stored) != string(first) {
			t.Errorf("order %d gives other marks", seed)
		}
		if g := s.Gather(stick); g.Read != len(files) || g.New != 0 {
			t.Errorf("once more: %+v", g)
		}
	}
}

func TestTwoPupilsOfOneNameKeepTheirRows(t *testing.T) {
	stick, sams := t.TempDir(), At(t.TempDir())
	answer(t, sams, "Sam", stick, "O-O-O", "Kxb2")
	answer(t, At(t.TempDir()), "sam", stick, "Rd1")
	s, _ := withSampleHomework(t)
	if g := s.Gather(stick); len(rows(s)) != 2 || len(g.Notes) != 1 || !strings.Contains(g.Notes[0], "under one name") {
		t.Fatalf("%q: %+v", rows(s), g)
	}
	for _, p := range s.MarkBook().Pupils {
		if p.Marks[0].Right == 1 && s.CallPupil(p, "Sam Tan") != nil {
			t.Fatal("the row cannot be renamed")
		}
	}
	s.Gather(answer(t, sams, "Sam", stick, "1", "f3"))
	wantRows(t, s, "sam 0/0 so far", "Sam Tan 2/2 so far")
}

func TestADamagedFileIsNamedAndTheOthersCount(t *testing.T) {
	stick := t.TempDir()
	good := string(must(os.ReadFile(answer(t, At(t.TempDir()), "Ada", stick, "O-O-O", "Kxb2"))))
	damaged := map[string]string{
		"empty":    "",
		"cut":      good[:len(good)/2],
		"newer":    strings.Replace(good, `"version": 1`, `"version": 2`, 1),
		"stranger": strings.Replace(good, `"homework": "`, `"homework": "x`, 1),
		"nameless": strings.Replace(good, `"Ada"`, `""`, 1),
		"escaping": strings.Replace(good, `"key": "`, `"key": "../`, 1),
		"huge":     good + strings.Repeat(" ", maxAnswersBytes),
	}
	for name, text := range damaged {
		if err := WriteFile(filepath.Join(stick, name+answersExtension), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	s, _ := withSampleHomework(t)
	for _, err := range s.Gather(stick).Refused {
		for name := range damaged {
			if strings.Contains(err.Error(), name+answersExtension) {
				delete(damaged, name)
			}
		}
	}
	for name := range damaged {
		t.Errorf("%s was not named", name)
	}
	wantRows(t, s, "Ada 1/1 so far")
}

func TestHomeworkFollowsALearnerWhoIsRenamedRemovedAndRestored(t *testing.T) {
	s := At(t.TempDir())
	must(s.UpdateLearner("Ada", func(l *Learner) { l.Practice.Solved = 7 }))
	answer(t, s, "Ada", t.TempDir(), "O-O-O", "Kxb2")
	if err := s.RenameLearner("ada", "Ada L"); err != nil {
		t.Fatal(err)
	}
	wantRows(t, s, "Ada L 1/1 so far")
	if err := s.RemoveLearner("Ada L"); err != nil {
		t.Fatal(err)
	}
	wantRows(t, s)
	if err := s.RestoreLearner("ada l"); err != nil || must(s.Learner("Ada L")).Practice.Solved != 7 {
		t.Fatal(err)
	}
	wantRows(t, s, "Ada L 1/1 so far")
}

func TestEitherOfTwoNamesakesCanBeRemovedAndRestored(t *testing.T) {
	stick := t.TempDir()
	answer(t, At(t.TempDir()), "Sam", stick, "O-O-O", "Kxb2")
	answer(t, At(t.TempDir()), "Sam", stick, "Rd1")
	s, _ := withSampleHomework(t)
	must(s.UpdateLearner("Sam", func(*Learner) {}))
	s.Gather(stick)
	both := rows(s)
	for i, name := range []string{"Sam (1)", "Sam (2)"} {
		if err := s.RemoveLearner(name); err != nil || !reflect.DeepEqual(s.Removed(), []string{name}) {
			t.Fatal(err, s.Removed())
		}
		wantRows(t, s, "Sam"+both[1-i][len(name):])
		if g := s.Gather(stick); len(g.Notes) != 1 || !strings.Contains(g.Notes[0], "not shown") {
			t.Errorf("%+v", g)
		}
		if err := s.RestoreLearner(name); err != nil || len(s.Removed()) > 0 {
			t.Fatal(err, s.Removed())
		}
		wantRows(t, s, both...)
	}
}

func TestACopyUnderAnotherNameReplacesNothing(t *testing.T) {
	stick := t.TempDir()
	adas := string(must(os.ReadFile(answer(t, At(t.TempDir()), "Ada", stick, "O-O-O", "Kxb2"))))
	for name, text := range map[string]string{"zoe.answers": strings.Replace(adas, "Ada", "Zoe", 1), "zoe.answers~": "", "zoe.answers.bak": ""} {
		if err := WriteFile(filepath.Join(stick, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	s, _ := withSampleHomework(t)
	if g := s.Gather(stick); len(g.Refused) > 0 {
		t.Error(g.Refused)
	}
	wantRows(t, s, "Ada 1/1 so far", "Zoe 1/1 so far")

	zoe := s.MarkBook().Pupils[1]
	if other, found := s.MarkBook().Namesake(zoe, "ada"); !found || other.Name != "Ada" || s.CallPupil(zoe, "Ada") != nil {
		t.Fatal("the rows cannot be joined")
	}
	wantRows(t, s, "Ada 1/1 so far")
	if err := s.UncallPupil(s.MarkBook().Pupils[0]); err != nil {
		t.Fatal(err)
	}
	wantRows(t, s, "Ada 1/1 so far", "Zoe 1/1 so far")
}

func TestANameThatCouldBeTwoRowsChangesNeither(t *testing.T) {
	s, _ := withSampleHomework(t)
	must(s.UpdateLearner("Ada", func(*Learner) {}))
	if err := s.CallPupil(s.MarkBook().Pupils[0], "Ada K"); err != nil {
		t.Fatal(err)
	}
	if err := s.RemoveLearner("Ada"); err == nil || !strings.Contains(err.Error(), "is called Ada K") {
		t.Error(err)
	}
	s.Gather(answer(t, At(t.TempDir()), "Ada", t.TempDir(), "O-O-O", "Kxb2"))
	for _, err := range []error{s.RemoveLearner("Ada"), s.RenameLearner("Ada", "Bo")} {
		if err == nil || !strings.Contains(err.Error(), "could be Ada or Ada K") {
			t.Error(err)
		}
	}
	wantRows(t, s, "Ada 1/1 so far", "Ada K -")
}

func TestGatheredMarksFollowANewNameAndAreNeverJoinedUnasked(t *testing.T) {
	s, _ := withSampleHomework(t)
	must(s.UpdateLearner("Zoë", func(*Learner) {}))
	for _, name := range []string{"Zoë", "Omar"} {
		s.Gather(answer(t, At(t.TempDir()), name, t.TempDir(), "O-O-O", "Kxb2"))
	}
	for _, names := range [][2]string{{"Zoë", "Zoë K"}, {"Zoë K", "Zoë Kim"}, {"Omar", "Omar B"}} {
		if err := s.RenameLearner(names[0], names[1]); err != nil {
			t.Fatal(err)
		}
	}
	if s.RenameLearner("Omar B", "Zoë Kim") == nil || s.RenameLearner("Zoë Kim", "Omar B") == nil || !s.HasLearner("Zoë Kim") {
		t.Error("two pupils were joined")
	}
	wantRows(t, s, "Omar B 1/1 so far", "Zoë Kim 1/1 so far")
}

func TestNoNewNameBringsAnotherPupilsMarks(t *testing.T) {
	s := At(t.TempDir())
	for _, name := range []string{"Ada", "Bo", "Cy"} {
		must(s.UpdateLearner(name, func(*Learner) {}))
	}
	answer(t, s, "Bo", t.TempDir(), "O-O-O", "Kxb2")
	if s.CallPupil(s.MarkBook().Pupils[0], "Ada K") != nil || s.RenameLearner("Bo", "Ada K") == nil {
		t.Error("Bo took the name of Ada's row")
	}
	if s.RemoveLearner("Bo") != nil || s.RenameLearner("Cy", "Bo") == nil {
		t.Error("Cy took the name of Bo, who may come back")
	}
	wantRows(t, s, "Ada K -", "Cy -")
}

func TestAJoinedRowGoesAndComesBackWithBothItsLearners(t *testing.T) {
	s, _ := withSampleHomework(t)
	for _, name := range []string{"Ada", "Bo"} {
		must(s.UpdateLearner(name, func(*Learner) {}))
	}
	if err := errors.Join(s.CallPupil(s.MarkBook().Pupils[0], "Bo"), s.RenameLearner("Bo", "Cy"), s.RemoveLearner("Cy")); err != nil {
		t.Fatal(err)
	}
	wantRows(t, s)
	if err := s.RestoreLearner("Cy"); err != nil || !s.HasLearner("Ada") || !s.HasLearner("Cy") {
		t.Error(err)
	}
	wantRows(t, s, "Cy -")
}
