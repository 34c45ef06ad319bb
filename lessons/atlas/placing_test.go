package atlas

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

func empty(v *variants.Variant) variants.PlayStart { return sound(v.PlayStart()) }

// minimax walks the whole tree, and remembers nothing.
func minimax(p variants.PlayStart) search.Score {
	if start, done := p.Start(); done {
		return Lines(start)[0].Score
	}
	var scores []search.Score
	for _, file := range p.Allowed() {
		scores = append(scores, minimax(sound(p.Place(file))))
	}
	if p.WhiteToPlace() {
		return slices.Max(scores)
	}
	return slices.Min(scores)
}

func TestPlacementsAreThoseOfAPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for p := empty(variants.Chess960); !p.Done(); p = sound(p.Place(p.Allowed()[random.IntN(len(p.Allowed()))])) {
		all := Placements(variants.Chess960, p)
		if len(all) != len(p.Allowed()) || all[0].Score != minimax(p) {
			t.Fatalf("after %v: %v", p.Files(), all)
		}
		for _, placement := range all {
			score, _ := Evaluation(placement.Start)
			if placement.Score != minimax(sound(p.Place(placement.File))) || score != placement.Score || placement.Start.White[placement.File] != p.Order()[len(p.Files())] {
				t.Fatalf("after %v: %v", p.Files(), placement)
			}
		}
	}
}

// build has two levels place many times, and returns the mean evaluation and how many starts came up.
func build(v *variants.Variant, levels [2]int) (mean float64, different int) {
	const games = 100
	random, seen := rand.New(rand.NewPCG(1, 2)), map[variants.Start]bool{}
	for range games {
		p := empty(v)
		for !p.Done() {
			p = sound(p.Place(Place(v, p, levels[len(p.Files())%2], random)))
		}
		start, _ := p.Start()
		score, _ := Evaluation(start)
		mean, seen[start] = mean+float64(score)/games, true
	}
	return mean, len(seen)
}

func TestHigherLevelsPlaceWithMorePurpose(t *testing.T) {
	var means []float64
	for _, levels := range [][2]int{{1, 10}, {1, 5}, {1, 1}, {5, 1}, {10, 1}} {
		mean, _ := build(variants.Chess960, levels)
		means = append(means, mean)
	}
	if _, different := build(variants.Chess960, [2]int{10, 10}); !slices.IsSorted(means) || means[4]-means[0] < float64(Noise) || different < 50 {
		t.Errorf("the means are %v, and the strongest built %d starts", means, different)
	}
	if _, different := build(variants.Chess480, [2]int{10, 10}); different < 90 {
		t.Errorf("without an atlas there were only %d starts", different)
	}
}

func TestAdviceAndVerdictsAgree(t *testing.T) {
	v, slips := variants.Chess960, 0
	p := empty(v)
	for !p.Done() {
		all := Placements(v, p)
		worst, advice := all[len(all)-1], Advice(v, p)
		p = sound(p.Place(worst.File))
		verdict := Judge(v, p)[len(p.Files())-1]
		if verdict.Played != worst || verdict.Cost < 0 || verdict.Slip() != strings.HasPrefix(advice, "Place the") || verdict.Slip() != strings.Contains(verdict.String(), all[0].Start.White) {
			t.Errorf("%s; %s", advice, verdict)
		}
		if verdict.Slip() {
			slips++
		}
	}
	if slips == 0 || Judge(variants.MCRC, empty(variants.MCRC)) != nil {
		t.Errorf("the worst placing had %d slips", slips)
	}
}

// TestWhatTheLessonSaysOfPlacing holds the Play&Start lesson to the atlas.
func TestWhatTheLessonSaysOfPlacing(t *testing.T) {
	paths, _ := filepath.Glob("../course/lessons/*/*-playstart.lesson")
	lesson, err := os.ReadFile(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	v, p := variants.Chess960, empty(variants.Chess960)
	for _, file := range "dcfab" {
		p = sound(p.Place(int(file - 'a')))
	}
	queen := Placements(v, p)
	for _, placement := range queen {
		if figure := regexp.QuoteMeta(placement.Score.String()) + `[\s\w]* on ` + placement.Letter() + `\b`; !regexp.MustCompile(figure).Match(lesson) {
			t.Errorf("the lesson lacks %s", figure)
		}
	}
	if !strings.Contains(string(lesson), "right: On "+queen[0].Letter()) || !IsLopsided(queen[2].Start) {
		t.Errorf("got %v", queen)
	}
	random, swings := rand.New(rand.NewPCG(1, 2)), make([]search.Score, len(p.Order()))
	for range 200 {
		for p = empty(v); !p.Done(); p = sound(p.Place(p.Allowed()[random.IntN(len(p.Allowed()))])) {
			all := Placements(v, p)
			swings[len(p.Files())] += forPlacer(p, all[0].Score-all[len(all)-1].Score)
		}
	}
	if p.Order()[slices.Index(swings, slices.Max(swings))] != 'Q' || swings[0] > 200*Noise {
		t.Errorf("the turns swing by %v in all", swings)
	}
}
