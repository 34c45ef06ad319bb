package puzzle

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

func TestWishesAsTeachersWriteThem(t *testing.T) {
	for typed, want := range map[string]Wish{
		"3 legal":                         {Count: 3, Kind: Legal},
		"Landing, chess480":               {Count: UsualCount, Kind: Landing, Variant: "chess480"},
		"2 forks 1200-1600":               {Count: 2, Kind: Combination, Theme: "fork", Easiest: 1200, Hardest: 1600},
		"discovered attack, over 1000":    {Count: UsualCount, Kind: Combination, Theme: "discovered-attack", Easiest: 1000},
		"any theme, under 1500, 4":        {Count: 4, Kind: Combination, Hardest: 1500},
		"10 puzzles":                      {Count: 10},
		"1 combination rated 900 to 1400": {Count: 1, Kind: Combination, Easiest: 900, Hardest: 1400},
	} {
		if got, err := ParseWish(typed); err != nil || got != want {
			t.Errorf("%q is %#v: %v", typed, got, err)
		}
	}
	for typed, cause := range map[string]string{
		"5 spoons": "no kind", "0 legal": "1 to 100", "legal 1200-1600": "only combinations", "fork 3900-4000": "no combination", "tactic mcrc": "hess960",
	} {
		if _, err := ParseWish(typed); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestWishedCombinationsFitAndComeBackFromAFile(t *testing.T) {
	wish := Wish{Count: 5, Kind: Combination, Theme: "fork", Easiest: 1000, Hardest: 1700}
	dealt, err := wish.Deal(rand.New(rand.NewPCG(1, 2)))
	if err != nil || len(dealt) != wish.Count {
		t.Fatal(len(dealt), err)
	}
	for _, p := range dealt {
		opened, err := p.Keep().Open()
		if err != nil || opened.Answer() != p.Answer() || p.Rating < wish.Easiest || p.Rating > wish.Hardest || !slices.Contains(p.Themes, "fork") {
			t.Errorf("%v: %s is rated %d, with %q", err, p.ID(), p.Rating, p.Themes)
		}
	}
}

func TestPracticeOnOneFaultIsNotAllThatFault(t *testing.T) {
	wish, _ := WishOn(variants.Chess960, practice.Rule(engine.InCheck))
	wish.Count = 8
	puzzles, err := wish.Deal(rand.New(rand.NewPCG(1, 2)))
	faulty := len(slices.DeleteFunc(puzzles, func(p Puzzle) bool { return !slices.Contains(p.Topics, wish.Topic) }))
	if err != nil || faulty < 4 || faulty == 8 {
		t.Errorf("%d of 8 have the fault: %v", faulty, err)
	}
}
