package puzzle

import (
	"testing"

	"github.com/backrank/backrank/lessons/internal/tactic"
)

func TestTacticsAreManyAndVaried(t *testing.T) {
	themes, ids, castleFirst := map[string]int{}, map[string]bool{}, 0
	for _, p := range Tactics() {
		themes[p.Theme]++
		if ids[p.ID()] = true; p.Solution[0].IsCastling() {
			castleFirst++
		}
	}
	if len(ids) != len(Tactics()) || len(ids) < 200 {
		t.Errorf("%d tactics, %d of them different", len(Tactics()), len(ids))
	}
	for _, theme := range tactic.Themes {
		if themes[string(theme)] < 10 {
			t.Errorf("only %d tactics of theme %s", themes[string(theme)], theme)
		}
	}
	if 3*castleFirst > 2*len(ids) {
		t.Errorf("castling at once solves %d of %d", castleFirst, len(ids))
	}
}
