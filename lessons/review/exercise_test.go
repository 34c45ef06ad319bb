package review

import (
	"slices"
	"strings"
	"testing"
)

func TestExercise(t *testing.T) {
	r := analysed(t, blankReview(t, gameFrom(t, "classical", "7k/pp4pp/8/3q4/8/2N1N3/PP4PP/R5K1 w - - 0 1", "a3")))
	stranger := hasty
	stranger.Name = "Another engine"
	for _, analyst := range []Analyst{hasty, stranger} {
		x, err := r.Exercise(t.Context(), analyst, 0)
		if err != nil {
			t.Fatal(err)
		}
		practice := x.practice()
		for san, want := range map[string]string{
			"Ncxd5": "choice", "Nexd5": "choice",
			"a3": "the move of the game", "h3": "h3", "Ne4": "Ne4 falls short. It leaves a knight hanging",
		} {
			m := parseLine(t, x.Before, san)[0]
			answer := x.try(m)
			if !strings.Contains(answer.Text, want) || answer.Good != (want == "choice") || answer.Good != slices.Contains(practice.Good, m.String()) {
				t.Errorf("%s: %v, %q; practice takes %v", san, answer.Good, answer.Text, practice.Good)
			}
		}
		if practice.Good[0] != x.Best[0].String() || practice.Played != "a2a3" || practice.Variant != "classical" {
			t.Errorf("%+v", practice)
		}
	}
}

func TestNoReplyToAWrongTryGivesTheAnswerAway(t *testing.T) {
	r := analysed(t, blankReview(t, gameFrom(t, "chess960", "3k4/7p/8/8/8/8/1r5P/R4K2 w A - 0 2", "h3")))
	x, err := r.Exercise(t.Context(), hasty, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range x.Before.Moves() {
		if answer := x.try(m); answer.Good != m.IsCastling() || !answer.Good && strings.Contains(answer.Text, "O-O") {
			t.Errorf("%s: %v, %q", m, answer.Good, answer.Text)
		}
	}
}
