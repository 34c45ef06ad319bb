package atlas

import (
	"strconv"
	"strings"
	"testing"

	"github.com/backrank/backrank/variants"
)

func TestTheTablesAreWholeAndSmall(t *testing.T) {
	all := List{Variant: variants.Chess960}
	for i := range all.Len() {
		start, prefix := all.At(i), strconv.Itoa(i)+"\t"
		if !strings.HasPrefix(lineRows()[i], prefix) || !strings.HasPrefix(trapRows()[i]+"\t", prefix) {
			t.Fatalf("row %d is out of place", i)
		}
		score, _ := Evaluation(start)
		lines := Lines(start)
		if len(lines) != lineCount || score != lines[0].Score || lines[1].Score > score || lines[2].Score > lines[1].Score {
			t.Fatalf("%s has %v", start, lines)
		}
		for j, line := range lines {
			if len(line.Moves) < 9 || line.Depth < 16 || line.Moves[0] == lines[(j+1)%lineCount].Moves[0] {
				t.Fatalf("%s has %v", start, lines)
			}
		}
	}
	if size := len(linesTable) + len(trapsTable); size >= 500_000 {
		t.Errorf("the tables take %d bytes", size)
	}
}

func TestFindingStarts(t *testing.T) {
	for filter, want := range map[string]int{
		"": 960, "castles": 162, "King B": 108, "king b, rook c": 18, "R??????R": 108, "rnbqkbn.": 1, "BB*": 60, "solid RNBQK*": 2, "loose h, rook h": 0,
	} {
		list, err := NewList(t.Context(), variants.Chess960, ByNumber, filter)
		if want == 0 && err == nil || want > 0 && (err != nil || list.Len() != want) {
			t.Errorf("%q: got %d, %v; want %d", filter, list.Len(), err, want)
		}
	}
	for filter, want := range map[string]string{"king": "needs a file", "king j": "from a to h", "wibble": "no way to find", "solid a": "no way to find", "king a": "no start"} {
		if _, err := NewList(t.Context(), variants.Chess960, ByNumber, filter); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", filter, err)
		}
	}
	if _, err := NewList(t.Context(), variants.CRC, ByNumber, "balanced"); err == nil || !strings.Contains(err.Error(), "only for Chess960") {
		t.Errorf("got %v", err)
	}
}

func TestListsAreInTheirOrder(t *testing.T) {
	for _, order := range []Order{ByBalance, ByEdge} {
		list, err := NewList(t.Context(), variants.Chess960, order, "")
		if err != nil || list.Len() != 960 || IsLopsided(list.At(0)) != (order == ByEdge) || IsLopsided(list.At(959)) == (order == ByEdge) {
			t.Fatalf("%s: %v", order, err)
		}
		for i := 1; i < list.Len(); i++ {
			if order.key(list.At(i)) < order.key(list.At(i-1)) || list.Index(list.At(i)) != i {
				t.Fatalf("%s: %s is out of place", order, list.At(i))
			}
		}
	}
}

func TestWhatTheLessonSaysOfALoosePawn(t *testing.T) {
	start := sound(variants.Chess960.Start(310))
	if best := Lines(start)[0].Moves[0]; best.String() != "c2c3" {
		t.Errorf("the lesson says that the atlas ranks c3 first, and it has %s", best)
	}
}
