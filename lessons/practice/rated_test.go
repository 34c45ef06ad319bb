package practice

import (
	"encoding/json"
	"math"
	"reflect"
	"testing"
	"time"
)

func TestGlickmansOwnExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.after(contest{Rating{1400, 30, 0}, true}, contest{Rating{1550, 100, 0}, false}, contest{Rating{1700, 300, 0}, false})
	if math.Abs(got.Value-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.02 || math.Abs(got.volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyTheFirstTryIsRatedWhereverItWasMade(t *testing.T) {
	now := time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)
	var school, home Record
	school.Rate(now, "a", 1400, false)
	school.Rate(now.Add(time.Minute), "a", 1400, true)
	home.Rate(now.Add(time.Hour), "a", 1400, true)
	home.Rate(now.Add(2*time.Hour), "b", 1200, true)
	both := school.Clone()
	both.Merge(home)
	home.Merge(school)
	var read Record
	data, _ := json.Marshal(both)
	if err := json.Unmarshal(data, &read); err != nil || !reflect.DeepEqual(read, home) || len(school.Rated) != 1 || read.Rated["a"].Right {
		t.Errorf("got %s, %v", data, err)
	}
	if ratings := read.Ratings(); len(ratings) != 3 || ratings[1].Value >= 1500 || ratings[2].Value <= ratings[1].Value || ratings[0].String() != "1500?" {
		t.Errorf("got %v", ratings)
	}
	if err := json.Unmarshal([]byte(`{"rated": {"a": "9999999 2026-03-01T09:00:00Z right"}}`), &read); err == nil {
		t.Error("a wild rating was read")
	}
}

func TestAnAnswerLengthensTheRestOnlyIfTimeHasPassed(t *testing.T) {
	now := time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)
	var r Record
	cram := func() {
		for range 6 {
			now = now.Add(8 * time.Second)
			r.Note(now, true, Allowed)
		}
	}
	for _, rest := range intervals[1:] {
		cram()
		if got := r.Topics[Allowed].due().Sub(now); got > rest || got < rest-time.Minute {
			t.Fatalf("it rests for %s, want %s", got, rest)
		}
		if r.Due(now) != map[bool]int{true: 1}[rest < time.Hour] || r.Due(now.Add(rest)) != 1 {
			t.Errorf("after a rest of %s, %d and then %d are due that day", rest, r.Due(now), r.Due(now.Add(rest)))
		}
		now = now.Add(rest)
	}
}
