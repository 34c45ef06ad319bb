package atlas

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

// A Placement is a turn of Play&Start, and where it leads if both players then place best: White for the
// start that is best for White, and Black for the worst.
type Placement struct {
	File  int
	Start variants.Start
	// Score is that start's evaluation.
	Score search.Score
}

// Placements returns every legal next placement, the best for its player first. It returns nil for a
// variant that the atlas does not cover.
func Placements(v *variants.Variant, p variants.PlayStart) []Placement {
	if !Covers(v) {
		return nil
	}
	return solution().placements(p)
}

// solved holds the best placement after each rank so far. The rank also tells whose turn it is.
type solved struct {
	evaluate func(variants.Start) search.Score
	best     map[string]Placement
}

// solution is only read once it is made, as it then holds every rank.
var solution = sync.OnceValue(func() solved {
	return solve(func(start variants.Start) search.Score {
		score, _ := Evaluation(start)
		return score
	})
})

func solve(evaluate func(variants.Start) search.Score) solved {
	s := solved{evaluate, map[string]Placement{}}
	s.outcome(sound(variants.Chess960.PlayStart()))
	return s
}

func (s solved) placements(p variants.PlayStart) (all []Placement) {
	for _, file := range p.Allowed() {
		placement := s.outcome(sound(p.Place(file)))
		placement.File = file
		all = append(all, placement)
	}
	slices.SortStableFunc(all, func(a, b Placement) int { return cmp.Compare(forPlacer(p, b.Score), forPlacer(p, a.Score)) })
	return all
}

func (s solved) outcome(p variants.PlayStart) Placement {
	rank, _ := p.Ranks()
	best, known := s.best[rank]
	switch {
	case known:
		return best
	case p.Done():
		best.Start, _ = p.Start()
		best.Score = s.evaluate(best.Start)
	default:
		best = s.placements(p)[0]
	}
	s.best[rank] = best
	return best
}

func forPlacer(p variants.PlayStart, score search.Score) search.Score {
	if p.WhiteToPlace() {
		return score
	}
	return -score
}

// Place chooses the file for a computer's turn. Left to chance, every start still possible would be equally
// likely. Where there is an atlas it leans toward its better placements, the more so the higher its level.
func Place(v *variants.Variant, p variants.PlayStart, level int, r *rand.Rand) (chosen int) {
	// At full strength, a placement that is better by the noise is twelve times as likely.
	sureness := 2.5 * math.Pow(float64(level)/search.MaxLevel, 2) / float64(Noise)
	leaning := map[int]float64{}
	for _, placement := range Placements(v, p) {
		leaning[placement.File] = sureness * float64(forPlacer(p, placement.Score))
	}
	total := 0.0
	for _, file := range p.Allowed() {
		weight := float64(sound(p.Place(file)).Remaining()) * math.Exp(leaning[file])
		if total += weight; r.Float64()*total < weight {
			chosen = file
		}
	}
	return chosen
}
