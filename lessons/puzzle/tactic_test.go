package puzzle

import (
	"testing"
	"time"

	"github.com/backrank/backrank/lessons/internal/tactic"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

func TestTacticsAreManyAndVaried(t *testing.T) {
	themes, ids, castleFirst := map[string]int{}, map[string]bool{}, 0
	for _, p := range Tactics() {
		themes[p.Theme]++
		if ids[p.ID()] = true; p.Solution[0].IsCastling() {
			castleFirst++
		}
	}
	if len(ids) != len(Tactics()) || len(ids) < 500 {
		t.Errorf("%d tactics, %d of them different", len(Tactics()), len(ids))
	}
	for _, theme := range tactic.Themes {
		if themes[string(theme)] < 10 {
			t.Errorf("only %d tactics of theme %s", themes[string(theme)], theme)
		}
	}
	if 3*castleFirst > len(ids) {
		t.Errorf("castling at once solves %d of %d", castleFirst, len(ids))
	}
}

func TestCastlingWithoutLookingFailsMostOfADrill(t *testing.T) {
	const asked = 200
	var record practice.Record
	drill, now, solved := NewDrill(variants.Chess960, Tactic, seeded(1)), time.Now(), 0
	for range asked {
		p, _ := drill.Next(record, now)
		if record.Note(now, true, p.Topics...); p.Solution[0].IsCastling() {
			solved++
		}
	}
	if t.Logf("it solves %d of %d", solved, asked); 5*solved > 2*asked {
		t.Error("want under two in five")
	}
}
