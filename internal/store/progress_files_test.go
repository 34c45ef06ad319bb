package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/internal/store"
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
