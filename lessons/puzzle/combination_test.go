package puzzle

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

func TestASimulatedSolverSettlesNearItsStrength(t *testing.T) {
	const runs, puzzles = 12, 40
	random, now, near, all := rand.New(rand.NewPCG(1, 2)), time.Now(), 0, 0
	for _, strength := range []float64{900, 1200, 1500, 1800, 2100} {
		for range runs {
			var record practice.Record
			source := NewSource(variants.Chess960, random)
			for i := range puzzles {
				p := source.combinationFor(record)
				solves := random.Float64() < 1/(1+math.Pow(10, (float64(p.Rating)-strength)/400))
				Result{Right: solves, puzzle: p, at: now.Add(time.Duration(i) * time.Minute)}.AddTo(&record)
			}
			if all++; len(record.Rated) == puzzles && math.Abs(record.Rating().Value-strength) <= 100 {
				near++
			}
		}
	}
	// Forty coins cannot say more: even a perfect estimate is 100 out one time in fourteen.
	if t.Logf("%d of %d are within 100", near, all); 100*near < 85*all {
		t.Error("want 85%")
	}
}

func TestTheDailyPuzzleDependsOnTheDateAlone(t *testing.T) {
	morning := time.Date(2027, 1, 5, 0, 5, 0, 0, time.FixedZone("east", 13*3600))
	night := time.Date(2027, 1, 5, 23, 55, 0, 0, time.FixedZone("west", -11*3600))
	if Daily(morning).ID() != Daily(night).ID() || Daily(night).ID() == Daily(night.Add(time.Hour)).ID() || len(Daily(night).Solution) < 3 {
		t.Error("want one puzzle of several moves a date")
	}
}

func TestAnyMateIsAccepted(t *testing.T) {
	p, _ := engine.ParseFEN(variants.Chess960, "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1")
	best, _ := p.ParseMove("Ra8")
	a := NewAttempt(Puzzle{Kind: Combination, Position: p, Solution: []engine.Move{best}})
	if feedback := a.Answer("Rb8"); feedback.Tone != quiz.Right || a.State().Verdict != "Solved." {
		t.Errorf("got %+v", feedback)
	}
}

func TestAMissedCombinationComesBackAndThemesAreJudged(t *testing.T) {
	var record practice.Record
	now, dealt := time.Now(), []string{}
	for _, theme := range []string{"fork", "pin"} {
		drill := NewDrill(variants.Chess960, Combination, rand.New(rand.NewPCG(1, 2))).On(theme)
		for i := range 8 {
			p, _ := drill.Next(record, now)
			if dealt = append(dealt, p.ID()); !slices.Contains(p.Themes, theme) {
				t.Fatalf("%s has %v", p.ID(), p.Themes)
			}
			now = now.Add(time.Second)
			Result{Right: theme == "fork" && i > 0, puzzle: p, at: now}.AddTo(&record)
		}
	}
	results := ThemeResults(record)
	if dealt[3] != dealt[0] || len(results) < 2 || results[0].Theme != "fork" || results[len(results)-1].Solved > 1 {
		t.Errorf("dealt %v, with %+v", dealt, results)
	}
}
