package newgame

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/store"
)

// A result is how one game against a level ended for the person who played it.
type result struct {
	name  string
	level int
	// halfPoints is 2 for a win and 1 for a draw.
	halfPoints int
}

// resultsIn finds the finished games between a person and a level. A game from a composed position
// says little about either, and does not count.
func resultsIn(games []*store.GameSummary) (results []result) {
	for _, g := range games {
		for c := range engine.Color(2) {
			opponent, _ := computer.ParseSpec(g.Who[c.Other()])
			if g.Who[c] != "human" || opponent.Level == 0 || !g.Outcome.Over() || g.Plies < 2 {
				continue
			}
			if _, fromStart := g.Start.Start(); fromStart {
				r := result{name: [...]string{g.White, g.Black}[c], level: opponent.Level, halfPoints: 1}
				if winner, decisive := g.Outcome.Winner(); decisive {
					r.halfPoints = 2 - 2*int(winner^c)
				}
				results = append(results, r)
			}
		}
	}
	return results
}

// A record is one player's results, the latest first.
type record []result

// recordOf keeps the results under a name. Games without one are all one player's.
func recordOf(name string, results []result) (r record) {
	for _, result := range results {
		if strings.EqualFold(result.name, strings.TrimSpace(name)) {
			r = append(r, result)
		}
	}
	return r
}

// tally counts the losses, draws and wins among the latest games against a level.
func (r record) tally(level, latest int) (counts [3]int, games int) {
	for _, result := range r {
		if result.level == level && games < latest {
			counts[result.halfPoints]++
			games++
		}
	}
	return counts, games
}

// suggested is the level that was last played, or the next one up or down if the latest games against
// it were one-sided. It is 0 before any game.
func (r record) suggested() int {
	const latest, telling = 4, 2
	if len(r) == 0 {
		return 0
	}
	level := r[0].level
	switch counts, _ := r.tally(level, latest); {
	case counts[2]-counts[0] >= telling:
		return min(level+1, len(computer.Levels))
	case counts[0]-counts[2] >= telling:
		return max(level-1, 1)
	}
	return level
}

// against tells the record against a level, and which to play next.
func (r record) against(level int) (text string) {
	if counts, games := r.tally(level, len(r)); games > 0 {
		text = fmt.Sprintf(" You have won %d, drawn %d and lost %d.", counts[2], counts[1], counts[0])
	}
	switch next := r.suggested(); {
	case next == level:
		text += " This is the level to play next."
	case next > 0 && level == r[0].level:
		text += fmt.Sprintf(" Try level %d next.", next)
	}
	return text
}
