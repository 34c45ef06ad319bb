package club

import (
	"cmp"
	"slices"
)

// A Standing is a player's line in the table. Players whom no tie-break parts share a rank.
type Standing struct {
	Number, Rank int
	Points       Points
	// The two kinds of Buchholz are 0 in a round-robin, where they are barred.
	BuchholzCut1, Buchholz, SonnebornBerger Points
	Wins                                    int
}

// Standings ranks the players by FIDE's C.07 of 1 March 2026, whose articles the comments cite. A game
// that has no result yet counts for nothing.
func (e *Event) Standings() []Standing {
	t := tieBreaks{Scoring: e.Scoring, swiss: e.System == Swiss, cards: e.Cards()}
	for _, card := range t.cards {
		t.adjusted = append(t.adjusted, t.adjust(card))
	}
	var all []Standing
	for i := range t.cards {
		all = append(all, t.standing(i+1))
	}

	points := by(func(s Standing) Points { return s.Points })
	berger := by(func(s Standing) Points { return s.SonnebornBerger })
	order := []tieBreak{points, t.directEncounter, by(func(s Standing) int { return s.Wins }), berger}
	if t.swiss {
		order = []tieBreak{points, by(func(s Standing) Points { return s.BuchholzCut1 }), by(func(s Standing) Points { return s.Buchholz }), berger, t.directEncounter}
	}
	groups := [][]Standing{all}
	for _, part := range order {
		groups = each(groups, part)
	}
	var table []Standing
	for _, tied := range groups {
		rank := len(table) + 1
		for _, s := range tied {
			s.Rank = rank
			table = append(table, s)
		}
	}
	return table
}

// A tieBreak parts tied players into groups that are still tied, the best first.
type tieBreak func(tied []Standing) [][]Standing

func each(groups [][]Standing, part tieBreak) (parted [][]Standing) {
	for _, tied := range groups {
		parted = append(parted, part(tied)...)
	}
	return parted
}

func by[T cmp.Ordered](value func(Standing) T) tieBreak {
	return func(tied []Standing) (groups [][]Standing) {
		sorted := slices.SortedFunc(slices.Values(tied), func(a, b Standing) int {
			return cmp.Or(cmp.Compare(value(b), value(a)), a.Number-b.Number)
		})
		for i, s := range sorted {
			if i == 0 || value(s) != value(sorted[i-1]) {
				groups = append(groups, nil)
			}
			groups[len(groups)-1] = append(groups[len(groups)-1], s)
		}
		return groups
	}
}
