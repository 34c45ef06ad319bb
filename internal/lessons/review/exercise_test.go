package review

import (
	"slices"
	"strings"
	"testing"
)

func TestExercise(t *testing.T) {
	r := analysed(t, blankReview(t, gameFrom(t, "classical", "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3", "Nf6")))
	stranger := builtIn
	stranger.Name = "Another engine"
	for _, analyst := range []Analyst{builtIn, stranger} {
		x, err := r.Exercise(t.Context(), analyst, 0)
		if err != nil {
			t.Fatal(err)
		}
		practice := x.Practice()
		for san, want := range map[string]string{
			"g6": "choice", "Qe7": "choice",
			"Nf6": "the move of the game", "a6": "Not a6. It allows mate at once: Qxf7#.", "Qg5": "Not Qg5.",
		} {
			m := parseLine(t, x.Before, san)[0]
			answer := x.Try(m)
			if !strings.Contains(answer.Text, want) || answer.Good != (want == "choice") || answer.Good != slices.Contains(practice.Good, m.String()) {
				t.Errorf("%s: %v, %q; practice takes %v", san, answer.Good, answer.Text, practice.Good)
			}
		}
		if practice.Good[0] != x.Best[0].String() || practice.Played != "g8f6" || practice.Variant != "classical" {
			t.Errorf("%+v", practice)
		}
	}
}

func TestNoReplyToAWrongTryGivesTheAnswerAway(t *testing.T) {
	r := analysed(t, blankReview(t, gameFrom(t, "chess960", "3k4/7p/8/8/8/8/1r5P/R4K2 w A - 0 2", "h3")))
	x, err := r.Exercise(t.Context(), builtIn, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range x.Before.Moves() {
		if answer := x.Try(m); answer.Good != m.IsCastling() || !answer.Good && strings.Contains(answer.Text, "O-O") {
			t.Errorf("%s: %v, %q", m, answer.Good, answer.Text)
		}
	}
}
