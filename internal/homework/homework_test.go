package homework

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/variants"
)

var thursday = time.Date(2026, 12, 31, 9, 0, 0, 0, time.UTC)

func TestDatesAsTeachersWriteThem(t *testing.T) {
	for typed, want := range map[string]Date{
		"2027-01-08": "2027-01-08", "2027/1/8": "2027-01-08", "8 Jan": "2027-01-08", "January 8th, 2027": "2027-01-08",
		"Friday": "2027-01-01", "thu": "2027-01-07", "today": "2026-12-31", "31 dec": "2026-12-31", "next week": "2027-01-07",
		"2026-12-01": "", "8/1": "", "8/1/2027": "", "30 Feb": "", "": "", "t": "",
	} {
		if got, err := ParseDate(typed, thursday); got != want || (err == nil) != (want != "") {
			t.Errorf("%q is %q (%v), want %q", typed, string(got), err, string(want))
		}
	}
}

func set(t *testing.T, draft Assignment) Assignment {
	t.Helper()
	draft.Title, draft.Due = "Week 1", NextWeek(thursday)
	a, err := draft.Set(rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func tasksOf(t *testing.T, a Assignment, pupil string) []Task {
	t.Helper()
	tasks, err := a.Tasks(pupil)
	if err != nil || len(tasks) != a.Questions() {
		t.Fatalf("%d tasks of %d: %v", len(tasks), a.Questions(), err)
	}
	return tasks
}

func TestEachPupilGetsTheSamePuzzlesOrTheirOwn(t *testing.T) {
	for _, own := range []bool{false, true} {
		a := set(t, Assignment{Own: own, Parts: []Part{OfWish(puzzle.Wish{Count: 10})}})
		dealt := func(pupil string) (ids []string) {
			for _, task := range tasksOf(t, a, pupil) {
				ids = append(ids, task.Puzzle.ID()+task.Puzzle.Answer())
			}
			return ids
		}
		if !slices.Equal(dealt("Ada"), dealt("ada")) || slices.Equal(dealt("Ada"), dealt("Ben")) == own {
			t.Errorf("own is %v: Ada has %q and Ben %q", own, dealt("Ada"), dealt("Ben"))
		}
	}
}

// The pupil stops and goes on after every question, so nothing may depend on one sitting.
func TestAnythingCanBeSetDoneAndPractised(t *testing.T) {
	var parts []Part
	for _, lesson := range course.All() {
		if part, err := OfLesson(lesson); err == nil {
			parts = append(parts, part)
		}
	}
	for _, v := range variants.All() {
		parts = append(parts, OfWish(puzzle.Wish{Count: 5, Variant: v.Name()}))
	}
	for _, part := range parts {
		a := set(t, Assignment{Parts: []Part{part}})
		tasks, work := tasksOf(t, a, "Ada"), Work{Mark: Mark{Key: NewID(), Desk: NewID()}}
		var record course.Record
		for range tasks {
			s := Sit(tasks, work)
			for s.State().Question != nil {
				s.Reveal()
			}
			if _, learn := s.Note(thursday); learn != nil {
				learn(&record, &practice.Record{})
			}
			work = s.Work()
		}
		if err := work.Check(); err != nil || work.Done != part.Questions || work.Right != 0 || a.Standing(&work.Mark) != Finished || record.Done(part.Lesson) {
			t.Errorf("%s: %v: %+v", part.Title, err, work.Mark)
		}
		last := work.Answers[len(work.Answers)-1].Question
		_, isPosition := last.Position()
		if _, _, isRanks := last.Ranks(); !isPosition && !isRanks || last.Solution == "" {
			t.Errorf("%s: %+v", part.Title, last)
		}
		set(t, a.Practice(last, thursday))
	}
}

func TestAMistakeIsNotForgottenByStopping(t *testing.T) {
	a := set(t, Assignment{Parts: []Part{OfWish(puzzle.Wish{Count: 1, Kind: puzzle.Landing})}})
	tasks := tasksOf(t, a, "Ada")
	s := Sit(tasks, Work{})
	s.Answer("e4")
	s.Note(thursday)
	s = Sit(tasks, s.Work())
	s.Answer(tasks[0].Puzzle.Answer())
	s.Note(thursday.AddDate(0, 0, 8))
	if w := s.Work(); a.Score(&w.Mark) != "0/1 late" || w.Answers[0].Said() != "e4" {
		t.Errorf("%+v", w)
	}
}
