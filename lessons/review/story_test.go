package review

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/variants"
)

func wantStory(t *testing.T, r *Review, want ...string) {
	t.Helper()
	var got []string
	for _, e := range r.Story() {
		got = append(got, fmt.Sprintf("%d %s: %s [%s]", r.MoveNumber(e), e.Title, e.Text, e.Lesson))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

func TestStoryOfRights(t *testing.T) {
	wantStory(t, blankReview(t, gameFrom(t, "classical", "", "1. Nf3 Nf6 2. g3 Rg8 3. Bg2 a6 4. a3 b6 5. O-O")),
		"2 O-O lost: The rook left h8 on move 2. That ended Black's right to O-O. It was never legal. [rights]",
		"4 O-O first legal: White could first castle O-O on move 4, with the king on g1 and the rook on f1. [landing]",
		"5 O-O played: White castled O-O on move 5, with the king on g1 and the rook on f1. [landing]",
		"5 O-O-O lost: Castling the other way ended White's right to O-O-O. It was never legal. [rights]",
		"5 O-O-O never used: Black still had the right to O-O-O after the last move. It was never legal. "+
			"The knight on b8 is in the rook's way. [blocked]")
	wantStory(t, blankReview(t, gameFrom(t, "chess960", "1k4r1/8/8/8/8/8/8/1K4R1 b G - 0 9", "Rxg1+")),
		"9 O-O lost: The rook on g1 was captured on move 9. That ended White's right to O-O. It was never legal. [rights]")
	wantStory(t, blankReview(t, gameFrom(t, "chess960", "1k6/8/8/8/8/8/8/1K4R1 w - - 0 1", "Rg2")))
}

func TestStoryOfAnOverlookedAndMissedCastling(t *testing.T) {
	wantStory(t, analysed(t, blankReview(t, gameFrom(t, "classical", castlingTrap, "1... Rxb2 2. Kf1"))),
		"1 O-O-O overlooked: Black's Rxb2 on move 1 overlooked the reply O-O-O+, with the king on c1 and the rook on d1. [when-to-castle]",
		"2 O-O-O first legal: White could first castle O-O-O on move 2, with the king on c1 and the rook on d1. [landing]",
		"2 O-O-O was best: White played Kf1 on move 2, when O-O-O+ was best, with the king on c1 and the rook on d1. [when-to-castle]",
		"2 O-O-O lost: The king left e1 on move 2. That ended White's right to O-O-O. [rights]")
}

func TestEveryVariantHasALandingLesson(t *testing.T) {
	for _, v := range variants.All() {
		if _, ok := course.Named(landingLesson(v)); !ok {
			t.Errorf("%s: there is no lesson %q", v, landingLesson(v))
		}
	}
}
