package review

import (
	"cmp"
	"math"
	"slices"
)

// A look is one round of searching. Each is longer than the last, and is given to fewer positions.
type look struct {
	nodes int64
	// share is the greatest part of a game's positions that get the look.
	share float64
	// doubt says how much the verdict on a move with that drop needs the look. At 0 or less it does not.
	doubt func(drop float64) float64
}

// looks is indexed by a finding's look. Counting nodes and not time makes a review repeatable.
var looks = [...]look{
	1: {nodes: 28_000, share: 1},
	// A gain is as suspect as a drop: no move improves on the best, so one of the two scores is wrong.
	2: {115_000, 0.35, func(drop float64) float64 { return min(math.Abs(drop), 0.4) - 0.05 }},
	3: {370_000, 0.08, func(drop float64) float64 { return 0.17 - math.Abs(math.Abs(drop)-0.26) }},
}

// quota is how many positions may get a look. A short game is cheap, and counts as a longer one.
func (r *Review) quota(level int) int {
	const shortGame = 40
	return min(int(looks[level].share*float64(max(len(r.findings), shortGame))), len(r.findings))
}

func (r *Review) lookedAt(level int) int {
	return countIn(r.findings, func(f finding) bool { return f.look >= level })
}

// plan returns the next look and the positions that are due for it, in order. It depends on the
// findings alone, so a review that was stopped goes on from where it was.
func (r *Review) plan() (level int, due []int) {
	for at, f := range r.findings {
		if f.look == 0 {
			due = append(due, at)
		}
	}
	for level = 1; len(due) == 0 && level+1 < len(looks); {
		level++
		due = r.doubtful(level)
	}
	return level, due
}

// doubtful returns the positions on both sides of the moves that most need a look.
func (r *Review) doubtful(level int) []int {
	doubt := func(ply int) float64 {
		// A verdict on a mate needs no drop, and needs checking as much as any.
		drop := dropBetween(r.findings[ply].score, r.findings[ply+1].score)
		if v := r.Moves[ply].Verdict; v != OK {
			drop = max(drop, verdicts[v].drop)
		}
		return looks[level].doubt(drop)
	}
	var plies, due []int
	for ply := range r.Moves {
		if doubt(ply) > 0 {
			plies = append(plies, ply)
		}
	}
	slices.SortStableFunc(plies, func(a, b int) int { return cmp.Compare(doubt(b), doubt(a)) })
	room := r.quota(level) - r.lookedAt(level)
	for _, ply := range plies {
		sides := slices.DeleteFunc([]int{ply, ply + 1}, func(at int) bool {
			return r.findings[at].look >= level || slices.Contains(due, at)
		})
		if len(due)+len(sides) <= room {
			due = append(due, sides...)
		}
	}
	slices.Sort(due)
	return due
}

// Done reports whether the review is Searched, and its errors explained.
func (r *Review) Done() bool { return r.Searched() && len(r.unexplained()) == 0 }

// Searched reports whether the analyst has nothing more to look at.
func (r *Review) Searched() bool {
	_, due := r.plan()
	return len(due) == 0
}

// Progress is the part of the engine's work that is behind it, from 0 to 1.
func (r *Review) Progress() float64 {
	if r.Searched() {
		return 1
	}
	var spent, budget int64
	for level := 1; level < len(looks); level++ {
		spent += looks[level].nodes * int64(min(r.lookedAt(level), r.quota(level)))
		budget += looks[level].nodes * int64(r.quota(level))
	}
	return float64(spent) / float64(budget)
}

// stretches cuts positions into runs of neighbours. What a search learns of one position helps with
// the one before, but only short runs keep every core busy.
func stretches(due []int, nodes int64) [][]int {
	const nodesInStretch = 1_200_000
	longest := max(int(nodesInStretch/nodes), 2)
	var runs [][]int
	for i, at := range due {
		if last := len(runs) - 1; i > 0 && at == due[i-1]+1 && len(runs[last]) < longest {
			runs[last] = append(runs[last], at)
		} else {
			runs = append(runs, []int{at})
		}
	}
	return runs
}
