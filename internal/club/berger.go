package club

import (
	"slices"

	"github.com/backrank/backrank/internal/club/dutch"
)

// cycle is how many rounds it takes for everyone to meet.
func cycle(players int) int { return max(players+players%2-1, 0) }

// berger returns a round of the Berger table (C.05, Annex 1), with whoever rests last. The highest number
// stays on the first board, and the others turn around it.
func berger(players, round int) (pairs []dutch.Pair) {
	m := cycle(players)
	pivot := (round - 1) * (m + 1) / 2
	number := func(offset int) int { return (pivot+offset+m)%m + 1 }
	for i := 1; i <= m/2; i++ {
		pairs = append(pairs, dutch.Pair{number(i), number(-i)})
	}
	switch {
	case players == m:
		return append(pairs, dutch.Pair{number(0), 0})
	case round%2 == 0:
		return slices.Insert(pairs, 0, dutch.Pair{players, number(0)})
	}
	return slices.Insert(pairs, 0, dutch.Pair{number(0), players})
}

// scheduled returns a round of a round-robin. In a double one the first cycle's last two rounds change places,
// as the Annex recommends, so that nobody has a colour three times running. An event that was played
// in the table's own order keeps it.
func (e *Event) scheduled(round int) []dutch.Pair {
	players, m := len(e.Players), cycle(len(e.Players))
	if round > m {
		pairs := berger(players, round-m)
		for i, p := range pairs {
			if p[1] != 0 {
				pairs[i] = dutch.Pair{p[1], p[0]}
			}
		}
		return pairs
	}
	if e.System == DoubleRoundRobin && m > 1 && round >= m-1 && (len(e.Rounds) < m-1 || !e.Rounds[m-2].is(berger(players, m-1))) {
		round = 2*m - 1 - round
	}
	return berger(players, round)
}

// takeRestingPlace gives a late entry the table's spare number, and the games of those who have rested,
// which are then still to be played.
func (e *Event) takeRestingPlace(p Person) {
	e.Players = append(e.Players, Player{Person: p})
	late := len(e.Players)
	for n := range e.Rounds {
		r := &e.Rounds[n]
		if r.Bye == 0 {
			continue
		}
		// The table gives the last number Black against the first half, and White the second time.
		pair := dutch.Pair{r.Bye, late}
		if (2*r.Bye > late) != (n >= cycle(late)) {
			pair = dutch.Pair{late, r.Bye}
		}
		r.Boards, r.Bye = append(r.Boards, e.dueBoard(pair)), 0
	}
}
