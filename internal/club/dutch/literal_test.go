package dutch

import (
	"iter"
	"slices"

	"github.com/backrank/backrank/engine"
)

// This file reads C.04.3 word for word: it makes each bracket's candidates in the order of Articles 3
// and 4, and keeps the first of the best. It shares with the real thing only Articles 1 and 5.

type candidate struct {
	pairs    [][2]*player
	floaters []*player
}

// who is the set of floaters.
func (c candidate) who() (set uint64) {
	for _, p := range c.floaters {
		set |= 1 << p.number
	}
	return set
}

type literal struct {
	initial engine.Color
	// known holds the marks that depend only on who floats from the bracket.
	known map[uint64][][]int
}

// pairLiterally returns nil if the round cannot be completed.
func pairLiterally(f Field) (pairs []Pair) {
	l, rest := literal{initial: f.Initial}, f.ranked()
	if _, possible := lowestBye(rest); !possible {
		return nil
	}
	var moved []*player
	for len(rest) > 0 {
		residents, lower := scoregroup(rest)
		l.known = map[uint64][][]int{}
		var best candidate
		var bestMarks [][]int
		for c := range candidates(moved, residents) {
			if marks := l.evaluate(c, moved, residents, lower); marks != nil && (bestMarks == nil || better(marks, bestMarks)) {
				best, bestMarks = c, marks
			}
		}
		for _, pair := range best.pairs {
			pairs = append(pairs, seat(pair[0], pair[1], f.Initial))
		}
		moved, rest = best.floaters, lower
	}
	for _, p := range moved {
		pairs = append(pairs, Pair{p.number, 0})
	}
	return pairs
}

func better(a, b [][]int) bool { return slices.CompareFunc(a, b, slices.Compare) < 0 }

func scoregroup(players []*player) (first, rest []*player) {
	n := 0
	for n < len(players) && players[n].score == players[0].score {
		n++
	}
	return players[:n], players[n:]
}

// mayMeet is [C1] and [C3].
func mayMeet(a, b *player) bool {
	sameAbsolute := a.wants.Strength == Absolute && a.wants == b.wants
	return !slices.Contains(a.met, b.number) && (!sameAbsolute || a.topscorer || b.topscorer)
}

// lowestBye is [C4] and [C5], with [C2].
func lowestBye(players []*player) (score int, possible bool) {
	if len(players)%2 == 0 {
		return 0, allPair(players)
	}
	for _, p := range slices.Backward(players) {
		if !p.hadBye && allPair(without(players, p)) {
			return p.score, true
		}
	}
	return 0, false
}

func allPair(players []*player) bool {
	return len(players) == 0 || slices.ContainsFunc(players[1:], func(p *player) bool {
		return mayMeet(players[0], p) && allPair(without(players[1:], p))
	})
}

func without(players []*player, gone ...*player) []*player {
	return slices.DeleteFunc(slices.Clone(players), func(p *player) bool { return slices.Contains(gone, p) })
}

func sorted(groups ...[]*player) []*player {
	return slices.SortedFunc(slices.Values(slices.Concat(groups...)), byRank)
}

func descending(values []int) []int {
	slices.SortFunc(values, func(a, b int) int { return b - a })
	return values
}

// floatMarks is [C5], [C6] and [C7], or nil if [C4] fails.
func floatMarks(c candidate, lower []*player) [][]int {
	bye, possible := lowestBye(sorted(c.floaters, lower))
	if !possible || len(lower) == 0 && len(c.floaters) > 1 {
		return nil
	}
	var scores []int
	for _, p := range c.floaters {
		scores = append(scores, p.score)
	}
	return [][]int{{bye}, {len(c.floaters)}, descending(scores)}
}

// ahead is [C5] to [C8].
func ahead(c candidate, lower []*player) [][]int {
	marks := floatMarks(c, lower)
	if marks == nil {
		return nil
	}
	var following [][]int
	seen := map[uint64]bool{}
	next, beyond := scoregroup(lower)
	for n := range candidates(c.floaters, next) {
		if !seen[n.who()] {
			seen[n.who()] = true
			if m := floatMarks(n, beyond); m != nil && (following == nil || better(m, following)) {
				following = m
			}
		}
	}
	if following == nil {
		return nil
	}
	return append(marks, following...)
}

// evaluate returns a mark for each criterion from [C5] on, lower being better.
func (l literal) evaluate(c candidate, moved, residents, lower []*player) [][]int {
	marks, known := l.known[c.who()]
	if !known {
		marks = ahead(c, lower)
		l.known[c.who()] = marks
	}
	if marks == nil {
		return nil
	}
	unplayed := 0 // [C9]
	if len(c.floaters) == 1 && len(lower)%2 == 0 && c.floaters[0].score == marks[0][0] {
		unplayed = c.floaters[0].unplayed
	}
	colours := make([]int, 4) // [C10] to [C13]
	for _, pair := range c.pairs {
		colour, _ := allocate(pair[0], pair[1], l.initial)
		for _, p := range pair {
			top, denied := pair[0].topscorer || pair[1].topscorer, p.wants.Strength != None && p.wants.Colour != colour
			colours[0] += count(top && abs(p.difference+sign(colour)) > 2)
			colours[1] += count(top && p.hadTwice(colour))
			colours[2] += count(denied)
			colours[3] += count(denied && p.wants.Strength == Strong)
			colour = colour.Other()
		}
	}
	var repeats []int       // [C14] to [C17]
	var differences [][]int // [C18] to [C21]
	for ago := range 2 {
		var residentsDown int
		var movedDown, hostsUp []int
		for _, p := range c.floaters {
			if p.floats[ago] == down && slices.Contains(moved, p) {
				movedDown = append(movedDown, p.score-residents[0].score+2) // a point below the bracket
			} else if p.floats[ago] == down {
				residentsDown++
			}
		}
		for _, pair := range c.pairs {
			if slices.Contains(moved, pair[0]) && pair[0].floats[ago] == down {
				movedDown = append(movedDown, pair[0].score-pair[1].score)
			}
			if slices.Contains(moved, pair[0]) && pair[1].floats[ago] == up {
				hostsUp = append(hostsUp, pair[0].score-pair[1].score)
			}
		}
		repeats, differences = append(repeats, residentsDown, len(hostsUp)), append(differences, descending(movedDown), descending(hostsUp))
	}
	return slices.Concat(marks, [][]int{{unplayed}, colours, repeats}, differences)
}

// candidates is 3.3, 3.6 and 3.7, for every M1 and MaxPairs: [C6] and [C7] then choose among those.
func candidates(moved, residents []*player) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		for m1 := min(len(moved), len(residents)); m1 >= 0; m1-- {
			for _, s1 := range subsets(moved, m1) {
				for _, first := range transpositions(s1, residents) {
					for _, c := range homogeneous(first.floaters) {
						if !yield(candidate{slices.Concat(first.pairs, c.pairs), sorted(without(moved, s1...), c.floaters)}) {
							return
						}
					}
				}
			}
		}
	}
}

func homogeneous(players []*player) (all []candidate) {
	for pairs := len(players) / 2; pairs >= 0; pairs-- {
		s1, s2 := players[:pairs], players[pairs:]
		for _, e := range exchanges(s1, s2) {
			all = append(all, transpositions(sorted(without(s1, e.out...), e.in), sorted(without(s2, e.in...), e.out))...)
		}
	}
	return all
}

// transpositions is 4.2, without those in which a pair may not meet.
func transpositions(s1, s2 []*player) (all []candidate) {
	if len(s1) == 0 {
		return []candidate{{floaters: s2}}
	}
	for _, p := range s2 {
		if mayMeet(s1[0], p) {
			pair := sorted([]*player{s1[0], p})
			for _, c := range transpositions(s1[1:], without(s2, p)) {
				all = append(all, candidate{append([][2]*player{{pair[0], pair[1]}}, c.pairs...), c.floaters})
			}
		}
	}
	return all
}

type residentExchange struct {
	out, in []*player
	order   []int
}

// exchanges is 4.3, after the original S1 and S2.
func exchanges(s1, s2 []*player) (all []residentExchange) {
	bracket := slices.Concat(s1, s2)
	for n := range len(s1) + 1 {
		for _, out := range subsets(s1, n) {
			for _, in := range subsets(s2, n) {
				order := []int{n, 0}
				for _, p := range slices.Backward(out) {
					order[1] -= slices.Index(bracket, p)
					order = append(order, -slices.Index(bracket, p))
				}
				for _, p := range in {
					order[1] += slices.Index(bracket, p)
					order = append(order, slices.Index(bracket, p))
				}
				all = append(all, residentExchange{out, in, order})
			}
		}
	}
	slices.SortFunc(all, func(a, b residentExchange) int { return slices.Compare(a.order, b.order) })
	return all
}

// subsets are sorted by their smallest differing member (4.4.2).
func subsets(players []*player, n int) (all [][]*player) {
	if n == 0 {
		return [][]*player{nil}
	}
	for i, p := range players {
		for _, rest := range subsets(players[i+1:], n-1) {
			all = append(all, append([]*player{p}, rest...))
		}
	}
	return all
}
