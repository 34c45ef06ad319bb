package store_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/practice"
)

func mustProgress(tb testing.TB, s *store.Store) store.Progress {
	tb.Helper()
	progress, err := s.Progress()
	if err != nil {
		tb.Fatal(err)
	}
	return progress
}

func TestProgressOfFormatOneIsSplitUpWithNothingLost(t *testing.T) {
	dir := t.TempDir()
	s := store.At(dir)
	sample, _ := os.ReadFile("testdata/progress-v1.json")
	want, _ := store.ReadProgress(strings.NewReader(string(sample)))
	// The second time is as after a crash halfway, or a backup put back.
	for range 2 {
		if err := os.WriteFile(s.ProgressPath(), sample, 0o600); err != nil {
			t.Fatal(err)
		}
		before := mustProgress(t, s)
		if _, err := s.UpdateLearner("", func(*store.Learner) {}); err != nil {
			t.Fatal(err)
		}
		if after := mustProgress(t, s); !reflect.DeepEqual(before, want) || !reflect.DeepEqual(after, want) {
			t.Errorf("read %+v, then %+v", before, after)
		}
	}
	if kept := mustProgress(t, store.At("testdata/progress-v2")); !reflect.DeepEqual(kept, want) {
		t.Errorf("the sample of format 2 reads as %+v", kept)
	}
}

// The sample was written by the release, for a learner who tried and one who typed answer throughout.
func TestProgressOfTheReleaseKeepsEveryResult(t *testing.T) {
	sample, _ := os.ReadFile("testdata/progress-v1-release.json")
	var stored store.Progress
	s := store.At(t.TempDir())
	if err := errors.Join(json.Unmarshal(sample, &stored), os.WriteFile(s.ProgressPath(), sample, 0o600)); err != nil {
		t.Fatal(err)
	}
	if _, err := s.UpdateLearner("", func(*store.Learner) {}); err != nil {
		t.Fatal(err)
	}
	kept := mustProgress(t, s).Learners
	for i, old := range stored.Learners {
		if !reflect.DeepEqual(kept[i].Lessons, old.Lessons) || len(old.Lessons) == 0 {
			t.Errorf("%s had %v, and has %v", old.Name, old.Lessons, kept[i].Lessons)
		}
		for topic, answers := range old.Practice.Topics {
			if !slices.Equal(kept[i].Practice.Topics[topic], answers) {
				t.Errorf("%s has lost answers on %s", old.Name, topic)
			}
		}
	}
	ada, bo := kept[0], kept[1]
	if spots := ada.Practice.WeakSpots(); spots[0].Topic != practice.Swap || !ada.Done("swap") || !bo.Done("shield") || bo.Done(course.Exam) {
		t.Errorf("read %+v and %+v", ada, bo)
	}
}

func TestADamagedLearnerHoldsUpNoOther(t *testing.T) {
	dir := t.TempDir()
	s := store.At(dir)
	finishLesson(t, s, "Ada", "swap")
	finishLesson(t, s, "Bo", "swap")
	files, _ := filepath.Glob(filepath.Join(dir, "learners", "ada-*"))
	if len(files) != 1 || os.WriteFile(files[0], []byte("{"), 0o600) != nil {
		t.Fatalf("Ada's files: %v", files)
	}
	finishLesson(t, s, "Bo", "exam")
	ada, readErr := s.Learner("")
	_, writeErr := s.UpdateLearner("ADA", func(*store.Learner) {})
	for _, err := range []error{readErr, writeErr, s.UpdateProgress(func(p *store.Progress) error { return p.Remove("Bo") })} {
		if kept, _ := os.ReadFile(files[0]); err == nil || !strings.Contains(err.Error(), files[0]) || string(kept) != "{" || ada.Name != "Ada" {
			t.Errorf("%s: got %v", ada.Name, err)
		}
	}
}

func TestNamesInAnyScriptHaveFilesOfTheirOwn(t *testing.T) {
	s, names := store.At(t.TempDir()), []string{"../x", "con", "Иван", "Пётр", "علی\u200cرضا"}
	for _, name := range names {
		finishLesson(t, s, name, name)
	}
	for i, learner := range mustProgress(t, s).Learners {
		if learner.Name != names[i] || !learner.Done(names[i]) || len(learner.Lessons) != 1 {
			t.Errorf("got %+v, want %q", learner, names[i])
		}
	}
	if same, err := s.Learner("علیرضا"); err != nil || same.Name != names[4] {
		t.Errorf("without the joiner: %q, %v", same.Name, err)
	}
}

func TestWhatAKilledWriteLeftIsTidied(t *testing.T) {
	dir := t.TempDir()
	s := store.At(dir)
	finishLesson(t, s, "Ada", "swap")
	drafts := []string{filepath.Join(dir, ".progress.json.0123abcd.tmp"), filepath.Join(dir, "learners", ".bo-1.json.0123abcd.tmp")}
	for _, draft := range drafts {
		if err := os.WriteFile(draft, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	err := s.UpdateProgress(func(*store.Progress) error { return nil })
	for _, draft := range drafts {
		if _, gone := os.Stat(draft); gone == nil || err != nil {
			t.Errorf("%s stays: %v", draft, err)
		}
	}
}

// BenchmarkAnAnswer records one for a learner with a long history, alone and in a class of such.
func BenchmarkAnAnswer(b *testing.B) {
	var record practice.Record
	for i := range 6 * 300 {
		record.Note(lessonDay.Add(time.Duration(i)*time.Minute), i%3 > 0, practice.Tactics.Topic(fmt.Sprint(i%300)))
	}
	for _, size := range []int{1, 300} {
		b.Run(fmt.Sprint(size, "-learners"), func(b *testing.B) {
			s := store.At(b.TempDir())
			err := s.UpdateProgress(func(p *store.Progress) error {
				for i := range size {
					p.Merge(store.Progress{Learners: []store.Learner{{Name: fmt.Sprint("Pupil ", i), Practice: record}}})
				}
				return nil
			})
			for err == nil && b.Loop() {
				_, err = s.UpdateLearner("Pupil 0", func(l *store.Learner) { l.Practice.Note(time.Now(), true, practice.Allowed) })
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
