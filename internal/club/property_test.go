package club_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/clubtest"
)

const events = 400

// firstGames returns a player's entry for each round, and whether any game of that round counts as played.
func firstGames(e *club.Event, card []club.Entry) (first []club.Entry, played []bool) {
	for games := range slices.Chunk(card, e.Games()) {
		first = append(first, games[0])
		played = append(played, slices.ContainsFunc(games, func(g club.Entry) bool { return g.Mark.Played() || g.Mark == club.Awaited }))
	}
	return first, played
}

func TestEverySwissPairingKeepsTheAbsoluteRules(t *testing.T) {
	for seed := range uint64(events) {
		clubtest.Random(t, seed, func(e *club.Event) {
			for i, card := range e.Cards() {
				if fault := swissFault(e, card); fault != "" && e.System == club.Swiss {
					t.Fatalf("seed %d, round %d: player %d %s: %v", seed, len(e.Rounds), i+1, fault, card)
				}
			}
		})
	}
}

func swissFault(e *club.Event, card []club.Entry) string {
	first, played := firstGames(e, card)
	met, colours, lead, hadBye := map[int]bool{}, []engine.Color{}, 0, false
	for n, entry := range first {
		switch {
		case entry.Mark == club.AllocatedBye && hadBye:
			return "has a second bye"
		case !played[n]:
			points := e.Scoring.Total(card[n*e.Games():][:e.Games()])
			hadBye = hadBye || entry.Mark == club.AllocatedBye || points == club.Points(e.Games())
			continue
		case met[entry.Opponent]:
			return "meets someone twice"
		}
		met[entry.Opponent], colours, lead = true, append(colours, entry.Colour), lead+1-2*int(entry.Colour)
		run := len(colours) >= 3 && len(slices.Compact(slices.Clone(colours[len(colours)-3:]))) == 1
		if (run || lead > 2 || lead < -2) && n+1 < e.Length() { // the last round's leaders are excused
			return "is past a colour limit"
		}
	}
	return ""
}

func TestThePointsAddUp(t *testing.T) {
	for seed := range uint64(events) {
		e := clubtest.Random(t, seed, func(*club.Event) {})
		var given, held club.Points
		for n, r := range e.Rounds {
			for _, s := range e.Slots(n + 1) {
				if s.Result != club.BothForfeit {
					given++
				}
			}
			if r.Bye != 0 && e.System == club.Swiss {
				given += e.Scoring.Bye * club.Points(e.Games())
			}
			for _, p := range e.Players {
				given += map[club.Mark]club.Points{club.HalfBye: 0.5, club.FullBye: 1}[p.Byes[n+1]] * club.Points(e.Games())
			}
		}
		table := e.Standings()
		for i, s := range table {
			if held += s.Points; i > 0 && (s.Points > table[i-1].Points || s.Rank < table[i-1].Rank) || s.Rank > i+1 {
				t.Fatalf("seed %d: out of order at %d: %v", seed, i, table)
			}
		}
		if held != given || len(table) != len(e.Players) {
			t.Fatalf("seed %d: %d players hold %v of %v", seed, len(table), held, given)
		}
	}
}

func TestInARoundRobinAllPlayAllWithEvenColours(t *testing.T) {
	for players := 2; players <= 14; players++ {
		for cycles, system := range map[int]club.System{1: club.RoundRobin, 2: club.DoubleRoundRobin} {
			e := clubtest.New(t, players, func(r *club.Rules) { r.System = system })
			for !e.Over() {
				e.Play(club.Draw)
			}
			for i, card := range e.Cards() {
				met, lead := map[int]int{}, 0
				for _, entry := range card {
					if entry.Opponent != 0 {
						met[entry.Opponent]++
						lead += 1 - 2*int(entry.Colour)
					}
				}
				uneven := slices.ContainsFunc(card, func(g club.Entry) bool { return g.Opponent != 0 && met[g.Opponent] != cycles })
				if len(met) != players-1 || uneven || max(lead, -lead) > 2-cycles {
					t.Errorf("%s of %d: player %d has %v", system, players, i+1, card)
				}
			}
		}
	}
}

// BenchmarkRound pairs the rounds of a Swiss of nine as the organiser's key does, and reports the slowest.
func BenchmarkRound(b *testing.B) {
	for _, players := range []int{100, 1000, club.MaxPlayers} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			slowest := 0.0
			for b.Loop() {
				e := clubtest.New(b, players, func(r *club.Rules) { r.Planned = 9 })
				for round := 1; round <= e.Planned; round++ {
					before := b.Elapsed()
					e.Pair()
					slowest = max(slowest, (b.Elapsed() - before).Seconds())
					for i, s := range e.Slots(round) {
						s.Result = []club.Result{club.WhiteWins, club.Draw, club.BlackWins, club.WhiteWins, club.BlackWins}[(i*i+s.Sides[0]*7+round)%5]
					}
				}
			}
			b.ReportMetric(1000*slowest, "ms/slowest-round")
		})
	}
}
