package practice

import (
	"maps"
	"reflect"
	"testing"
	"time"
)

func TestEveryPairHasAShape(t *testing.T) {
	got := map[Topic]string{}
	for king, rook := range eachPair {
		got[ShapeOf(king, rook)] += " " + Pair(king, rook).Name()
	}
	want := map[Topic]string{
		TwoSquares: " ea eb ec eg eh", KingStep: " da db fh", KingStays: " ca cb gh", Swap: " dc fg", KingAway: " ba",
		RookStays: " bf cf df ed ef fd gd", LongWalk: " bc bd be bg bh cd ce cg ch de dg dh fa fb fc fe ga gb gc ge gf",
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAnswersOnPairsCountTowardTheirShape(t *testing.T) {
	var record Record
	for i := range 3 {
		record.Note(noon.AddDate(0, 0, 10*i), true, Pair(1, 7))
	}
	record.Note(noon.AddDate(0, 1, 0).Add(time.Hour), false, Pair(6, 0))
	record.FoldPairs()
	once := record.Clone()
	record.FoldPairs()
	if spots := record.WeakSpots(); len(spots) != 1 || spots[0].Topic != LongWalk || spots[0].Asked != 4 || !reflect.DeepEqual(once, record) {
		t.Errorf("the weak spots are %+v", spots)
	}
	if record.PairsMastered() != 1 {
		t.Errorf("%d pairs are mastered, want the one that was", record.PairsMastered())
	}
}
