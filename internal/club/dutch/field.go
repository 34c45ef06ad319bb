package dutch

import (
	"cmp"
	"slices"

	"github.com/backrank/backrank/engine"
)

// A Field is all that the pairing of a round depends on.
type Field struct {
	// Entrants are in the order of their pairing numbers, from 1. Each has every round so far.
	Entrants []Entrant
	// Initial is the colour that was drawn before the first round.
	Initial engine.Color
	// Final is set for the last round.
	Final bool
	// Win and Loss are what a round brings, in half points, as are all scores here.
	Win, Loss int
}

// An Entrant is a player's past. One who is Absent is not to be paired this time.
type Entrant struct {
	Rounds []Round
	Absent bool
}

// A Round is what one player did in it.
type Round struct {
	// Paired is set for anyone who was given an opponent or the bye. Opponent is 0 for none.
	Paired   bool
	Opponent int
	// Played is set unless the game was forfeited, or there was none.
	Played bool
	Colour engine.Color
	Points int
}

// A float is a game against another score (1.4).
type float int8

const (
	down float = iota - 1
	level
	up
)

// A player is an entrant as the criteria see them. The bye is a player too, with the number 0.
type player struct {
	number, score int
	met           []int
	// colours holds those of the games that were played, and difference is White's less Black's.
	colours    []engine.Color
	difference int
	wants      Preference
	// floats holds the last round's, and then that of the round before.
	floats    [2]float
	unplayed  int
	hadBye    bool
	topscorer bool
	// seed is the pairing number among those who have arrived, since a late entry has none till then (C.04.2, 2.4).
	seed int
}

// ranked returns those who are to be paired, in the order of 1.2.
func (f Field) ranked() (players []*player) {
	seed := 0
	for i, e := range f.Entrants {
		if !e.Absent || slices.ContainsFunc(e.Rounds, func(r Round) bool { return r.Paired }) {
			seed++
		}
		if !e.Absent {
			players = append(players, f.player(i+1, seed))
		}
	}
	slices.SortFunc(players, byRank)
	return players
}

func byRank(a, b *player) int { return cmp.Or(b.score-a.score, a.number-b.number) }

func (f Field) player(number, seed int) *player {
	p, rounds := &player{number: number, seed: seed}, f.Entrants[number-1].Rounds
	for i, r := range rounds {
		moved := level
		if r.Played {
			p.met, p.colours = append(p.met, r.Opponent), append(p.colours, r.Colour)
			p.difference += sign(r.Colour)
			moved = float(cmp.Compare(f.score(r.Opponent, i), p.score))
		} else {
			p.unplayed++
			p.hadBye = p.hadBye || r.Paired && r.Opponent == 0 || r.Points >= f.Win
			if r.Paired && r.Opponent == 0 || r.Points > f.Loss {
				moved = down
			}
		}
		p.score, p.floats = p.score+r.Points, [2]float{moved, p.floats[0]}
	}
	p.wants, p.topscorer = p.preference(), f.Final && 2*p.score > f.Win*len(rounds)
	return p
}

func (f Field) score(number, rounds int) (points int) {
	for _, r := range f.Entrants[number-1].Rounds[:rounds] {
		points += r.Points
	}
	return points
}
