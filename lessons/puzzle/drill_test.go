package puzzle

import (
	"slices"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

// sit answers a run of puzzles, missing those on one topic, and counts the puzzles on each topic.
func sit(d *Drill, record *practice.Record, count int, weakness practice.Topic) map[practice.Topic]int {
	asked := map[practice.Topic]int{}
	for i := range count {
		now := noon.Add(time.Duration(i) * 10 * time.Second)
		p, _ := d.Next(*record, now)
		record.Note(now, !slices.Contains(p.Topics, weakness), p.Topics...)
		asked[p.Topics[0]]++
	}
	return asked
}

func TestAMistakeKeepsComingBack(t *testing.T) {
	for _, weakness := range []practice.Topic{practice.KingAway, practice.Rule(engine.Attacked), Tactics()[7].Topics[0]} {
		var record practice.Record
		record.Note(noon, false, weakness)
		if asked := sit(NewDrill(variants.Chess960, Mixed, seeded(1)), &record, 24, weakness); asked[weakness] != 8 {
			t.Errorf("%s came up %d times in 24, want every third", weakness, asked[weakness])
		}
	}
}

func TestALearnerWhoIsRightMeetsEveryShapeInTurn(t *testing.T) {
	asked := sit(NewDrill(variants.Chess960, Landing, seeded(1)), &practice.Record{}, 7, "")
	for _, shape := range practice.AllShapes() {
		if asked[shape] != 1 {
			t.Errorf("seven puzzles met %v", asked)
		}
	}
}

func TestADrillKeepsToItsVariant(t *testing.T) {
	for _, v := range variants.All() {
		var record practice.Record
		record.Note(noon, false, practice.KingAway, practice.Rule(engine.NoRoom), practice.Variants.Topic("crc"), "tactic/gone", "later/unknown")
		d := NewDrill(v, Mixed, seeded(1))
		for range 4 {
			if p, _ := d.Next(record, noon); p.Position.Variant() != v {
				t.Errorf("a %s drill dealt %s", v, p.Position.Variant())
			}
		}
	}
}

func TestOwnPositionsAreServedWhenDue(t *testing.T) {
	var record practice.Record
	record.AddPosition(noon, practice.Position{Variant: "chess960", FEN: "damaged", Good: []string{"e2e4"}, Played: "a2a3"})
	record.AddPosition(noon, practice.Position{Variant: "chess480", FEN: "4k3/8/8/8/8/8/8/4K2R w H - 0 1", Good: []string{"e1h1"}, Played: "h1h2"})
	served := func(at time.Time) (Puzzle, bool) {
		return NewDrill(variants.Chess960, Mixed, seeded(1)).Next(record, at)
	}
	p, review := served(noon)
	if p.Kind != Own || !review {
		t.Fatalf("the first puzzle is %s", p.ID())
	}
	record.Note(noon, true, p.Topics...)
	if p, _ := served(noon.Add(time.Minute)); p.Kind == Own {
		t.Error("it came back a minute after it was solved")
	}
	if p, _ := served(noon.Add(time.Hour)); p.Kind != Own {
		t.Error("it did not come back when due")
	}
}

func TestASprintEndsByTimeOrByMisses(t *testing.T) {
	s := NewSprint(seeded(1), noon)
	s.Count(Result{Right: true, at: noon.Add(59 * time.Second)})
	s.Count(Result{Right: true, at: noon.Add(time.Minute)})
	if s.Score != 1 || s.Over(noon) || !s.Over(noon.Add(time.Minute)) {
		t.Errorf("score %d", s.Score)
	}
	for range SprintLives {
		s.Count(Result{at: noon})
	}
	if !s.Over(noon) {
		t.Error("it goes on with no lives")
	}
}
