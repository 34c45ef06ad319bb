package trf

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/club"
)

var systems = map[club.System]string{club.Swiss: "Swiss-System", club.RoundRobin: "Round-Robin", club.DoubleRoundRobin: "Double Round-Robin"}

// Write returns an event as TRF16, in UTF-8. Each line ends in the format's CR, and an LF for the editors that need one.
// An unfinished event also has the XXR and XXC lines that pairing programs read, and unusual scoring has TRF26's 162.
func Write(e *club.Event) string {
	var out strings.Builder
	put := func(code, value string) {
		if value = strings.TrimRight(value, " "); value != "" {
			out.WriteString(code + " " + value + "\r\n")
		}
	}
	rated, last, dates := 0, "", ""
	for _, p := range e.Players {
		rated += min(p.Rating, 1)
	}
	for _, r := range e.Rounds {
		last = strings.ReplaceAll(r.Date, "-", "/")
		dates += strings.Repeat(fmt.Sprintf("%-10s", last[min(2, len(last)):]), e.Games())
	}
	put("012", e.Title)
	put("022", e.Place)
	put("032", e.Federation)
	put("042", strings.ReplaceAll(e.Date, "-", "/"))
	put("052", last)
	put("062", fmt.Sprint(len(e.Players)))
	put("072", fmt.Sprint(rated))
	put("092", "Individual: "+systems[e.System])
	put("102", e.Arbiter)
	put("122", e.Clock)
	put("132", strings.Repeat(" ", firstRound-5)+dates)
	if s := e.Scoring; s != club.Standard {
		put("162", fmt.Sprintf(" W%4.1f    D%4.1f    L%4.1f    A%4.1f    P%4.1f", s.Win, s.Draw, s.Loss, s.Absence, s.Bye))
	}
	if len(e.Rounds) < e.Length() {
		put("XXR", fmt.Sprint(e.Length()*e.Games()))
		put("XXC", e.Initial.String()+"1")
	}

	cards, table := e.Cards(), e.Standings()
	slices.SortFunc(table, func(a, b club.Standing) int { return a.Number - b.Number })
	for i, p := range e.Players {
		points := fmt.Sprintf("%4.1f", table[i].Points)
		if len(points) > 4 {
			points = "" // no room, and a reader can add them up
		}
		put("001", fmt.Sprintf("%4d %1s%3s %-*.*s %4s %3s %11s %-10s %4s %4d%s",
			i+1, p.Sex, p.Title, nameWidth, nameWidth, p.Name, p.RatingText(), p.Federation, p.ID, p.Born, points, table[i].Rank, cells(e, p, cards[i])))
	}
	return out.String()
}

// cells writes a player's games, and then the rounds to come that they will miss.
func cells(e *club.Event, p club.Player, card []club.Entry) string {
	var out strings.Builder
	for n, entry := range card {
		r := e.Rounds[n/e.Games()]
		colour := entry.Colour.String()[:1]
		if entry.Opponent == 0 {
			fmt.Fprintf(&out, "  0000 - %s", entry.Mark)
			continue
		} else if !entry.Mark.Played() && r.Boards[r.BoardOf(entry.Opponent)].Colourless && entry.Mark != club.Awaited {
			colour = "-"
		}
		fmt.Fprintf(&out, "  %4d %s %s", entry.Opponent, colour, entry.Mark)
	}
	for n := len(e.Rounds) + 1; n <= e.Length(); n++ {
		cell := strings.Repeat(" ", roundWidth)
		if p.Withdrawn {
			cell = "  0000 - " + string(club.ZeroBye)
		} else if p.Away(n) {
			cell = "  0000 - " + string(p.Byes[n])
		}
		out.WriteString(strings.Repeat(cell, e.Games()))
	}
	return out.String()
}
