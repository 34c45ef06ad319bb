package dutch

import (
	"slices"

	"github.com/backrank/backrank/internal/club/matching"
)

// A bracket is a scoregroup, from start up to end in the ranking, and all above it who are not yet paired.
//
// No pairing in the set has two moved-down players together, or [C6] would have paired them earlier.
type bracket struct {
	*search
	score, start, end int
	floaters          int
}

func (b *bracket) movedDown(u int) bool { return u < b.start }

// below reports whether whoever has v for a partner floats out of the bracket.
func (b *bracket) below(v int) bool { return v >= b.end }

func (b *bracket) price(c Criterion, cost matching.Cost) int {
	return b.minimise(Verdict{Criterion: c, Score: b.score}, b.end, cost)
}

// least minimises how many pairs have a fault.
func (b *bracket) least(c Criterion, fault func(u, v int) bool) int {
	return b.price(c, func(u, v int) int { return count(fault(u, v)) })
}

// byScore is least for the moved-down players, those with the highest score first.
func (b *bracket) byScore(c Criterion, fault func(u, v int) bool) {
	moved := b.set.Unsettled(b.start)
	for i, m := range moved {
		if score := b.players[m].score; i == 0 || b.players[moved[i-1]].score != score {
			b.minimise(Verdict{Criterion: c, Score: b.score}, b.start, func(u, v int) int {
				return count(b.players[u].score == score && fault(u, v))
			})
		}
	}
}

// earliest takes the first of the best candidates (3.8.1).
func (b *bracket) earliest() {
	var hosted []Pair
	for _, m := range b.pairableMoved() {
		first := slices.DeleteFunc(b.set.Unsettled(b.end), b.movedDown)[0]
		b.note(m, Stage{Role: MovedDown, tried: append(slices.Clip(hosted), b.pair(m, first))}, first)
		host := b.settle(m)
		b.note(host, Stage{Role: Host}, m)
		hosted = append(hosted, b.pair(m, host))
	}
	for _, m := range b.set.Unsettled(b.start) {
		b.note(m, Stage{Role: Limbo}, none)
	}

	remainder := slices.DeleteFunc(b.set.Unsettled(b.end), b.movedDown)
	pairs := len(slices.DeleteFunc(slices.Clone(remainder), func(u int) bool { return b.below(b.set.Mate(u)) })) / 2
	b.noteRemainder(remainder, pairs, hosted)
	if pairs > 0 {
		for _, u := range b.exchange(remainder, pairs) {
			b.settle(u)
		}
	}
}

// pairableMoved returns the first set of moved-down players that can be paired here (4.4).
func (b *bracket) pairableMoved() (paired []int) {
	for _, m := range b.set.Unsettled(b.start) {
		floats := func(u, v int) int { return count(u == m && b.below(v)) }
		if b.minimise(Verdict{Criterion: Transposition, Score: b.score, Player: b.players[m].number}, m+1, floats) == 0 {
			paired = append(paired, m)
		}
	}
	return paired
}

// settle gives a player of S1 the first opponent in S2 that any best candidate does (4.2).
func (b *bracket) settle(u int) int {
	v := b.set.Settle(b.ctx, u)
	b.trace = append(b.trace, step{Verdict{Criterion: Transposition, Score: b.score, Player: b.players[u].number}, v})
	return v
}

// exchange returns S1 as the first exchange of any best candidate leaves it (4.3). A pairing's first
// exchange is the one that puts the higher player of each pair in S1.
func (b *bracket) exchange(remainder []int, pairs int) (s1 []int) {
	bsn := make([]int, len(b.players))
	for i, u := range remainder {
		bsn[u] = i + 1
	}
	// ends returns the BSNs of a pair, with a higher of 0 for one who floats.
	ends := func(u, v int) (higher, lower int) {
		if b.below(v) {
			return 0, bsn[u]
		}
		return bsn[u], bsn[v]
	}
	swaps := b.least(Exchange, func(u, v int) bool { return !b.below(v) && bsn[u] > pairs })
	if swaps > 0 {
		// The difference of the two sums is how far, in all, those who change sides are from the middle.
		b.price(Exchange, func(u, v int) int {
			higher, lower := ends(u, v)
			return max(higher-pairs, 0) + count(lower > 0)*max(pairs-lower, 0)
		})
		leads := func(u int) bool { return u < b.set.Mate(u) && !b.below(b.set.Mate(u)) }
		upper := slices.Clone(remainder[:pairs])
		slices.Reverse(upper)
		for side, players := range [][]int{upper, remainder[pairs:]} {
			for moved := 0; moved < swaps && len(players) > 0; players = players[1:] {
				p, inS1 := players[0], side == 0
				b.least(Exchange, func(u, v int) bool { return (u == p || v == p) && (u == p && !b.below(v)) == inS1 })
				moved += count(leads(p) != inS1)
			}
		}
	}
	leader := make([]bool, len(b.players))
	for _, u := range remainder {
		if v := b.set.Mate(u); u < v && !b.below(v) {
			s1, leader[u] = append(s1, u), true
		}
	}
	// This rules out no candidate, only pairs that settle would otherwise try in vain.
	b.least(Exchange, func(u, v int) bool { return leader[v] || leader[u] && b.below(v) })
	return s1
}
