package store_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/practice"
)

var lessonDay = time.Date(2026, 3, 1, 9, 30, 0, 0, time.UTC)

func finishLesson(t *testing.T, s *store.Store, learner, lesson string) {
	t.Helper()
	_, err := s.UpdateLearner(learner, func(l *store.Learner) { l.Finish(lesson, course.Result{Done: lessonDay, Right: 1, Asked: 2}) })
	if err != nil {
		t.Error(err)
	}
}

func TestProgressSampleOpensHoweverItWasSaved(t *testing.T) {
	sample, err := os.ReadFile("testdata/progress-v3.json")
	if err != nil {
		t.Fatal(err)
	}
	utf16 := []byte{0xff, 0xfe}
	for _, r := range string(sample) {
		utf16 = append(utf16, byte(r), byte(r>>8))
	}
	for _, saved := range []string{string(sample), "\ufeff" + strings.ReplaceAll(string(sample), "\n", "\r\n"), string(utf16)} {
		progress, err := store.ReadProgress(strings.NewReader(saved))
		if err != nil {
			t.Fatal(err)
		}
		zoe, err := progress.Find("ZOE\u0308")
		if err != nil || !zoe.Done("swap") || zoe.Done("shield") || len(zoe.Practice.WeakSpots()) != 1 {
			t.Errorf("read %+v, %v", zoe, err)
		}
		if again, _ := progress.Encode(); string(again) != strings.ReplaceAll(string(sample), "\r", "") {
			t.Errorf("written back as %s", again)
		}
	}
}

func TestProgressThatCannotBeReadIsNeverRewritten(t *testing.T) {
	for content, want := range map[string]string{
		`{"version": 4, "learners": {"new": "shape"}}`:                         "newer Backrank",
		`{"learners": [{"practice": {"topics": {"a": ["?"]}}}], "version": 4}`: "newer Backrank",
		"{\"version\": 1,\n\"learners\": [":                                    "line 2",
		`{"version": 1, "learners": 7}`:                                        "line 1",
		`{"version": 1, "learners": [{"name": "A", "lesson": {}}]}`:            `unknown field "lesson"`,
		`{"version": 1, "learners": [], "note": "Ada is away"}`:                `unknown field "note"`,
		`{"version": 1, "learners": []} Ada is away`:                           "line 1",
		"":                                   "it is empty",
		`{"name": "another program's file"}`: "no format version",
		`{"version": 1, "learners": [{"name": "\u001b"}]}`:                            "learner 1",
		strings.Repeat("[", 100_000):                                                  "damaged",
		`{"version": 1, "learners": [{"name": "A", "lessons": {"x": {"right": 3}}}]}`: "3 out of 0",
	} {
		s := store.At(t.TempDir())
		if err := os.WriteFile(s.ProgressPath(), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := s.UpdateLearner("", func(*store.Learner) {}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", content, err, want)
		}
		if after, _ := os.ReadFile(s.ProgressPath()); string(after) != content {
			t.Errorf("%.40s was rewritten", content)
		}
		if learner, err := s.Learner("Ada"); err == nil || learner.Name != "Ada" {
			t.Errorf("%.40s: got %q and %v, want Ada and an error", content, learner.Name, err)
		}
	}
}

func TestCopiesThatSaveProgressAtOnceLoseNothing(t *testing.T) {
	const copies, lessons = 4, 5
	dir := t.TempDir()
	var running sync.WaitGroup
	for c := range copies {
		running.Go(func() {
			for lesson := range lessons {
				finishLesson(t, store.At(dir), "Ada", fmt.Sprint(c, "/", lesson))
			}
		})
	}
	running.Wait()
	if ada, err := store.At(dir).Learner("ada"); err != nil || len(ada.Lessons) != copies*lessons {
		t.Errorf("%d lessons were kept, %v", len(ada.Lessons), err)
	}
}

func TestCurrentLearnerFollowsChoosingRenamingAndRemoving(t *testing.T) {
	s := store.At(t.TempDir())
	expect := func(change func(*store.Progress) error, want string) {
		t.Helper()
		if err := s.UpdateProgress(change); err != nil {
			t.Fatal(err)
		}
		if current, _ := s.Learner(""); current.Name != want {
			t.Errorf("the current learner is %q, want %q", current.Name, want)
		}
	}
	wasFirstRun := s.FirstRun()
	if finishLesson(t, s, "", "swap"); !wasFirstRun || s.FirstRun() {
		t.Error("the first run should last until a lesson is done")
	}
	finishLesson(t, s, "Ada", "swap")
	expect(func(*store.Progress) error { return nil }, store.DefaultLearner)
	expect(func(p *store.Progress) error { return p.Choose("  Bo\x1b \t Li ") }, "Bo Li")
	expect(func(p *store.Progress) error { return p.Rename("bo li", "BO LI") }, "BO LI")
	expect(func(p *store.Progress) error { return p.Remove("Bo Li") }, "Ada")
	for _, to := range []string{"player", " ", strings.Repeat("x", store.MaxNameLength+1)} {
		if s.UpdateProgress(func(p *store.Progress) error { return p.Rename("Ada", to) }) == nil {
			t.Errorf("Ada was renamed %q", to)
		}
	}
}

func TestMergingProgressIgnoresOrderAndRepeats(t *testing.T) {
	machine := rapid.Custom(func(t *rapid.T) store.Progress {
		var progress store.Progress
		for range rapid.IntRange(1, 6).Draw(t, "events") {
			learner := store.Learner{Name: rapid.SampledFrom([]string{"Ada", "Bo", "Cy"}).Draw(t, "name")}
			at := lessonDay.Add(time.Duration(rapid.IntRange(0, 5).Draw(t, "hour")) * time.Hour)
			right := rapid.IntRange(0, 3).Draw(t, "right")
			learner.Finish(rapid.SampledFrom([]string{"swap", "exam"}).Draw(t, "lesson"),
				course.Result{Done: at, Right: right, Asked: rapid.IntRange(3, 6).Draw(t, "asked"), Seen: rapid.Bool().Draw(t, "seen")})
			learner.Bookmarks = map[string]course.Bookmark{"swap": {At: at, Solved: right, Steps: 5, Missed: []int{rapid.IntRange(1, 2).Draw(t, "missed")}}}
			learner.Practice.Note(at, right > 1, practice.KingAway)
			progress.Merge(store.Progress{Learners: []store.Learner{learner}})
		}
		return progress
	})
	merged := func(machines ...store.Progress) (all store.Progress) {
		for _, m := range machines {
			all.Merge(m)
		}
		return all
	}
	rapid.Check(t, func(t *rapid.T) {
		a, b := machine.Draw(t, "a"), machine.Draw(t, "b")
		if once, jumbled := merged(a, b), merged(b, a, merged(a, b), b); !reflect.DeepEqual(once, jumbled) {
			t.Fatalf("%+v\nis not\n%+v", once, jumbled)
		}
	})
}
