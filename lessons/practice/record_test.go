package practice

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func randomRecord(r *rand.Rand) Record {
	record := Record{Solved: r.IntN(9), BestSprint: r.IntN(9)}
	for range r.IntN(40) {
		at := noon.Add(time.Duration(r.IntN(20)) * time.Hour)
		record.Note(at, r.IntN(2) == 0, AllShapes()[r.IntN(3)])
		record.AddPosition(at, Position{FEN: fmt.Sprint(r.IntN(4)), Played: fmt.Sprint(r.IntN(2))})
	}
	return record
}

func merged(records ...Record) Record {
	var all Record
	for _, r := range records {
		all.Merge(r)
	}
	return all
}

func TestMergesMayComeInAnyOrderAndAgain(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		a, b, c := randomRecord(r), randomRecord(r), randomRecord(r)
		if want := merged(a, b, c); !reflect.DeepEqual(want, merged(c, merged(b, a), b, want)) || !reflect.DeepEqual(a, merged(a, a)) {
			t.Fatalf("merges differ for\n%v\n%v\n%v", a, b, c)
		}
	}
}

func TestAStoredRecordReadsAndWritesTheSame(t *testing.T) {
	stored, err := os.ReadFile("testdata/record.json")
	if err != nil {
		t.Fatal(err)
	}
	var record Record
	if err := json.Unmarshal(stored, &record); err != nil {
		t.Fatal(err)
	}
	if written, _ := json.MarshalIndent(record, "", "  "); string(written)+"\n" != string(stored) {
		t.Errorf("written back as\n%s", written)
	}
	record.FoldPairs()
	want := []WeakSpot{
		{Topic: Rule(engine.Attacked), Label: "crossing an attack", Wrong: 2, Asked: 2},
		{Topic: KingAway, Label: "the king leaves its rook", Wrong: 1, Asked: 2},
	}
	if got := record.WeakSpots(); !slices.Equal(got, want) || record.Due(noon) != 3 {
		t.Errorf("weak spots %v, and %d due", got, record.Due(noon))
	}
	if json.Unmarshal([]byte(`{"topics": {"pair/ba": ["yesterday right"]}}`), &record) == nil {
		t.Error("an answer with no time was read")
	}
}

func TestRightAnswersLengthenTheRestAndAMistakeEndsIt(t *testing.T) {
	var record Record
	pair, now, rest := KingStays, noon, time.Duration(0)
	for _, want := range []Mastery{learning, learning, Mastered, Mastered} {
		record.Note(now, true, pair)
		due := record.Topics[pair].due()
		if got := record.Topics[pair].Mastery(); got != want || due.Sub(now) <= rest {
			t.Fatalf("%v, resting %v after %v", got, due.Sub(now), rest)
		}
		now, rest = due, due.Sub(now)
	}
	// The clock has been set back, and the mistake must still be the latest answer.
	if record.Note(noon, false, pair); record.Topics[pair].Mastery() != missed || len(record.Reviews(noon, AllShapes())) != 1 {
		t.Errorf("after a mistake: %v", record.Topics[pair])
	}
}

func TestNeediestGoesByNeed(t *testing.T) {
	var record Record
	order := AllShapes()[:4]
	record.Note(noon, false, order[0])
	record.Note(noon, true, order[0], order[2])
	record.Note(noon.Add(time.Hour), true, order[3])
	for i, want := range order {
		if got := record.Neediest(noon.Add(time.Hour), order[i:], rand.New(rand.NewPCG(1, 0))); got != want {
			t.Errorf("among %v: got %s", order[i:], got)
		}
	}
}

func TestTheOldestPositionsMakeRoom(t *testing.T) {
	var record Record
	for i := range 250 {
		record.AddPosition(noon.Add(time.Duration(i)*time.Second), Position{FEN: fmt.Sprint(i)})
	}
	if len(record.Positions) != 200 || record.AddPosition(noon, Position{FEN: "249"}) {
		t.Errorf("%d positions are kept, or the newest is not among them", len(record.Positions))
	}
}
