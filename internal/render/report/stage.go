package report

import (
	"fmt"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/words"
)

// Summary describes an event in a line.
func Summary(e *club.Event) string {
	system := map[club.System]string{club.Swiss: "Swiss", club.RoundRobin: "round-robin", club.DoubleRoundRobin: "double round-robin"}[e.System]
	return fmt.Sprintf("%s %s, %s, %s", e.Variant().Title(), system, words.Count(len(e.Players), "player"), Of(e).Stage())
}

// Stage says how far the event has come.
func (r Report) Stage() string {
	switch {
	case r.Over():
		return "finished"
	case len(r.Rounds) == 0:
		return "not begun"
	}
	return fmt.Sprintf("round %d of %d", len(r.Rounds), r.Length())
}

// StartNote says what may be told of the round's start.
func (r Report) StartNote() string {
	switch start, shown := r.Start(r.Round); {
	case shown:
		return "The start is " + start.String() + "."
	case r.Starts.Method == club.PlayStart:
		return "Each board builds its start by Play&Start."
	case r.Rounds[r.Round-1].Waiting() == 0:
		return ""
	}
	return "The start is still hidden."
}

// Outstanding counts the results that the first unfinished round lacks.
func (r Report) Outstanding() string {
	n := r.Unfinished()
	return fmt.Sprintf("Round %d awaits %s.", n, words.Count(r.Rounds[n-1].Waiting(), "result"))
}

// Shortage warns that a Swiss has too few players for its rounds, or is empty.
func (r Report) Shortage() string {
	if players, most := r.Reach(); r.System == club.Swiss && most < r.Planned {
		return fmt.Sprintf("%d players can fill only %d of the %d rounds.", players, most, r.Planned)
	}
	return ""
}

// Winners names who has won, and is empty until the event is over.
func (r Report) Winners() string {
	if !r.Over() || len(r.Players) == 0 {
		return ""
	}
	table, names := r.Standings(), []string{}
	for _, s := range table {
		if s.Rank == 1 {
			names = append(names, r.Name(s.Number))
		}
	}
	points := score(int(2 * table[0].Points))
	switch {
	case len(names) > 3:
		return fmt.Sprintf("%d players share first place, with %s.", len(names), points)
	case len(names) > 1:
		return fmt.Sprintf("%s share first place, with %s.", words.And(names), points)
	case len(table) > 1 && table[1].Points == table[0].Points:
		return fmt.Sprintf("%s wins on tie-break, with %s.", names[0], points)
	}
	return fmt.Sprintf("%s wins, with %s.", names[0], points)
}
