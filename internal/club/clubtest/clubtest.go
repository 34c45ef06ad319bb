package clubtest

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/backrank/backrank/internal/club"
)

// Now is when everything happens.
var Now = time.Date(2026, 3, 6, 19, 30, 0, 0, time.UTC)

var names = []string{"Ada", "Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kim"}

// An Evening is an event whose steps fail the test if they are refused.
type Evening struct {
	*club.Event
	tb testing.TB
}

// New returns an event whose players are Ada, Bo, Cy and so on, in the order of their numbers. Ada has White first.
func New(tb testing.TB, players int, change func(*club.Rules)) Evening {
	e := Evening{&club.Event{Rules: club.Usual("Friday")}, tb}
	if change != nil {
		change(&e.Rules)
	}
	for i := range players {
		name := fmt.Sprint("Player ", i+1)
		if i < len(names) {
			name = names[i]
		}
		e.Players = append(e.Players, club.Player{Person: club.Person{Name: name, Rating: 2500 - i}})
	}
	return e
}

// Must returns what a step did.
func (e Evening) Must(did string, err error) string {
	e.tb.Helper()
	if err == nil {
		err = e.Validate()
	}
	if err != nil {
		e.tb.Fatal(err)
	}
	return did
}

// Pair pairs the next round, legally or not.
func (e Evening) Pair() club.Proposal {
	e.tb.Helper()
	p, err := e.Propose(e.tb.Context())
	e.Must("", err)
	e.Must(e.Accept(p, Now))
	return p
}

// Play pairs a round and gives its games these results, over and over.
func (e Evening) Play(results ...club.Result) {
	e.tb.Helper()
	for i, s := range e.Slots(e.Pair().Round) {
		e.Must(e.Enter(s.Fixture, results[i%len(results)]))
	}
}

// Random plays an event of any system as far as its pairings are legal, or stops sooner. It has late entries,
// withdrawals, returns, byes, forfeits and corrections. Paired is called after each pairing.
func Random(tb testing.TB, seed uint64, paired func(*club.Event)) *club.Event {
	r := rand.New(rand.NewPCG(seed, 0))
	e := New(tb, 3+r.IntN(14), func(rules *club.Rules) {
		rules.System = []club.System{club.Swiss, club.Swiss, club.Swiss, club.RoundRobin, club.DoubleRoundRobin}[r.IntN(5)]
		rules.Planned, rules.TwoGames, rules.Scoring.Bye = 2+r.IntN(7), r.IntN(4) == 0, club.Points(1+r.IntN(2))/2
	})
	results := []club.Result{club.WhiteWins, club.WhiteWins, club.Draw, club.Draw, club.BlackWins, club.BlackWins, club.BlackForfeits, club.WhiteForfeits, club.BothForfeit}
	result := func() club.Result { return results[r.IntN(len(results)-3*min(r.IntN(3), 1))] }
	for round := 1; round <= e.Length() && r.IntN(15) > 0; round++ {
		// Any of these may be refused, which leaves the event as it was.
		switch who := e.Name(1 + r.IntN(len(e.Players))); r.IntN(8) {
		case 0:
			_, _ = e.Withdraw(who)
		case 1, 2:
			_, _ = e.Return(who)
		case 3:
			_, _ = e.Excuse(who, round+r.IntN(2), []club.Mark{club.HalfBye, club.ZeroBye, club.FullBye}[r.IntN(3)])
		case 4:
			if e.System == club.Swiss {
				e.Must(e.Add(club.Person{Name: fmt.Sprint("Late ", round), Rating: 2480 + r.IntN(30)}))
			}
		}
		p, err := e.Propose(tb.Context())
		if err != nil || len(p.Breaches) > 0 {
			break
		}
		e.Must(e.Accept(p, Now))
		paired(e.Event)
		for _, s := range e.Slots(round) {
			if s.Result == club.Pending {
				e.Must(e.Enter(s.Fixture, result()))
			}
		}
		if old := e.Slots(1 + r.IntN(round)); len(old) > 0 && old[0].Result.Marks()[0].Played() {
			e.Must(e.Enter(old[0].Fixture, results[r.IntN(6)]))
		}
	}
	return e.Event
}
