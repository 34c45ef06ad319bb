package practice

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Try is the first answer to a rated puzzle, stored as text: "1450 2026-03-01T09:30:00.25Z wrong". A learner's
// rating is worked out from these, so records from several machines merge as any others do.
type Try struct {
	Answer
	// Rating is the puzzle's.
	Rating int
}

const (
	// highestRating is beyond any puzzle's.
	highestRating = 4000
	// puzzleDeviation is small, so that a learner is measured on the scale of the estimates, such as it is.
	puzzleDeviation = 60
)

// MarshalText writes the rating, and then the answer.
func (t Try) MarshalText() ([]byte, error) {
	answer, err := t.Answer.MarshalText()
	return fmt.Appendf(nil, "%d %s", t.Rating, answer), err
}

// UnmarshalText reads what MarshalText writes.
func (t *Try) UnmarshalText(text []byte) (err error) {
	rating, answer, _ := strings.Cut(string(text), " ")
	if t.Rating, err = strconv.Atoi(rating); err != nil || t.Rating < 0 || t.Rating > highestRating {
		return fmt.Errorf("the try %.48q does not begin with a rating", text)
	}
	return t.Answer.UnmarshalText([]byte(answer))
}

// byTime is a total order, so that merges agree whichever record comes first.
func byTime(a, b Try) int {
	return cmp.Or(a.at.Compare(b.at), a.Rating-b.Rating, cmp.Compare(a.verdict(), b.verdict()))
}

// Rate records an answer to a rated puzzle, unless the learner has met it before.
func (r *Record) Rate(now time.Time, id string, rating int, right bool) {
	if _, met := r.Rated[id]; !met {
		r.rate(id, Try{Answer{now.UTC().Truncate(time.Millisecond), right}, rating})
	}
}

func (r *Record) rate(id string, t Try) {
	if r.Rated == nil {
		r.Rated = map[string]Try{}
	}
	if known, met := r.Rated[id]; !met || byTime(t, known) < 0 {
		r.Rated[id] = t
	}
}

// Ratings returns the learner's rating before any rated puzzle, and after each.
func (r Record) Ratings() []Rating {
	ratings := []Rating{unrated}
	for i, t := range slices.SortedFunc(maps.Values(r.Rated), byTime) {
		ratings = append(ratings, ratings[i].after(contest{Rating{Value: float64(t.Rating), Deviation: puzzleDeviation}, t.Right}))
	}
	return ratings
}

// Rating is the last of Ratings.
func (r Record) Rating() Rating { return r.Ratings()[len(r.Rated)] }

// String gives the value, with a question mark while it is still much in doubt.
func (r Rating) String() string {
	const settled = 110
	if r.Deviation > settled {
		return fmt.Sprintf("%.0f?", r.Value)
	}
	return fmt.Sprintf("%.0f", r.Value)
}
