package club

import "github.com/backrank/backrank/engine"

// An Entry is a line of a player's card: a game, or the lack of one.
type Entry struct {
	// Opponent is 0 for none.
	Opponent int
	Colour   engine.Color
	Mark     Mark
}

// Cards returns each player's entries, one for each game of each round.
func (e *Event) Cards() [][]Entry {
	cards, games := make([][]Entry, len(e.Players)), e.Games()
	for i, p := range e.Players {
		for n, r := range e.Rounds {
			mark := p.Byes[n+1]
			if r.Bye == i+1 && e.System == Swiss {
				mark = AllocatedBye
			} else if mark == "" || e.System != Swiss {
				mark = ZeroBye
			}
			for range games {
				cards[i] = append(cards[i], Entry{Mark: mark})
			}
		}
	}
	for n, r := range e.Rounds {
		for _, b := range r.Boards {
			for g, game := range b.Games {
				sides := b.Sides(g)
				for c, mark := range game.Result.Marks() {
					cards[sides[c]-1][n*games+g] = Entry{sides[1-c], engine.Color(c), mark}
				}
			}
		}
	}
	return cards
}

// Total adds up some entries.
func (s Scoring) Total(entries []Entry) (sum Points) {
	for _, entry := range entries {
		sum += s.Of(entry.Mark)
	}
	return sum
}
