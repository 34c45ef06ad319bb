package dutch

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/backrank/backrank/engine"
)

var (
	fields  = flag.Uint64("fields", 120, "how many random tournaments to pair both ways")
	largest = flag.Uint64("largest", 11, "how many players they may have")
)

// A simulation plays out a tournament with forfeits, absences and half-point byes.
type simulation struct {
	Field
	random *rand.Rand
	// Each is a chance in a hundred.
	draws, mishaps int
}

func simulate(seed uint64, players int) *simulation {
	r := rand.New(rand.NewPCG(seed, 0))
	return &simulation{Field{Entrants: make([]Entrant, players), Initial: engine.Color(r.IntN(2)), Win: 2}, r, 30 * r.IntN(3), 6 * r.IntN(3)}
}

func (s *simulation) chance(percent int) bool { return s.random.IntN(100) < percent }

func (s *simulation) play(pairs []Pair) {
	rounds := make([]Round, len(s.Entrants)+1)
	for i := range rounds {
		rounds[i].Points = s.random.IntN(2)
	}
	for _, pair := range pairs {
		played, points := pair[1] != 0 && !s.chance(s.mishaps), 2*s.random.IntN(2)
		if pair[1] == 0 {
			points = 2
		} else if played && s.chance(s.draws) {
			points = 1
		}
		rounds[pair[0]] = Round{true, pair[1], played, engine.White, points}
		rounds[pair[1]] = Round{true, pair[0], played, engine.Black, 2 - points}
	}
	for i, e := range s.Entrants {
		s.Entrants[i] = Entrant{append(e.Rounds, rounds[i+1]), s.chance(s.mishaps)}
	}
}

// scramble pairs at random, as an organiser might, to reach histories that the rules seldom do.
func (s *simulation) scramble(pairs []Pair) {
	for range pairs {
		if a, b := &pairs[s.random.IntN(len(pairs))], &pairs[s.random.IntN(len(pairs))]; a[1] != 0 && b[1] != 0 {
			a[0], b[1] = b[1], a[0]
		}
	}
}

func (s *simulation) pair(tb testing.TB) []Pair {
	pairs, err := s.Pair(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return pairs
}

func inOrder(pairs []Pair) []Pair {
	return slices.SortedFunc(slices.Values(pairs), func(a, b Pair) int { return a[0] - b[0] })
}

func TestPairingIsThatOfTheLiteralReading(t *testing.T) {
	for seed := range *fields {
		s := simulate(seed, 3+int(seed%(*largest-2)))
		for round := range min(len(s.Entrants), 9) {
			s.Final = s.chance(30)
			got := s.pair(t)
			if s.largestScoregroup() <= 7 {
				want := pairLiterally(s.Field)
				if legal := len(s.Breaches(got)) == 0; want != nil && !slices.Equal(inOrder(got), inOrder(want)) || want == nil && legal && got != nil {
					t.Fatalf("seed %d, round %d:\n got %v\nwant %v", seed, round+1, inOrder(got), inOrder(want))
				}
			}
			if seed%4 == 0 {
				s.scramble(got)
			}
			s.play(got)
		}
	}
}

func (s *simulation) largestScoregroup() (size int) {
	for group, rest := scoregroup(s.ranked()); len(group) > 0; group, rest = scoregroup(rest) {
		size = max(size, len(group))
	}
	return size
}

// TestExchangesComeInTheOrderOfTheText fills one bracket with players of whom few may meet.
func TestExchangesComeInTheOrderOfTheText(t *testing.T) {
	for seed := range *fields {
		s := simulate(seed, 6+int(seed%5))
		for a := range s.Entrants {
			for b := range a {
				if sameHalf := (2*a < len(s.Entrants)) == (2*b < len(s.Entrants)); s.chance(75 - 35*count(sameHalf)) {
					for i := range s.Entrants {
						r := Round{Paired: true, Opponent: a + b - i + 1, Played: i == a || i == b}
						r.Colour = engine.Color(len(s.player(i+1, 0).colours)+i) % 2
						s.Entrants[i].Rounds = append(s.Entrants[i].Rounds, Round{r.Played, r.Opponent * count(r.Played), r.Played, r.Colour, 0})
					}
				}
			}
		}
		if got, want := s.pair(t), pairLiterally(s.Field); want != nil && !slices.Equal(inOrder(got), inOrder(want)) {
			t.Fatalf("seed %d:\n got %v\nwant %v", seed, inOrder(got), inOrder(want))
		}
	}
}

func TestEveryOtherOpponentIsRefusedForAReason(t *testing.T) {
	for seed := range uint64(20) {
		s := simulate(seed, 7+int(seed%10))
		for range 5 {
			pairs := s.pair(t)
			if v, _ := s.Judge(t.Context(), pairs); v != (Verdict{}) {
				t.Fatalf("seed %d: the rules' own pairing fails %v", seed, v)
			}
			me := pairs[s.random.IntN(len(pairs))]
			account, _ := s.Why(t.Context(), me[0])
			if account.Opponent.Number != me[1] || me[1] != 0 && account.Colour != engine.White || len(account.Stages) == 0 {
				t.Fatalf("seed %d: %v is accounted for by %+v", seed, me, account)
			}
			for _, p := range s.ranked() {
				if p.number == me[0] {
					continue
				}
				v, _ := s.WhyNot(t.Context(), Pair{me[0], p.number})
				met := slices.Contains(p.met, me[0])
				if (v.Criterion == Rematch) != met || !met && v.Criterion != ColourLimit && (v.Criterion == 0) != (p.number == me[1]) {
					t.Fatalf("seed %d: %d has %d, and not %d because of %v", seed, me[0], me[1], p.number, v)
				}
			}
			s.play(pairs)
		}
	}
}

func TestAFirstCandidateLosesByACriterionAndNeverByItsOrder(t *testing.T) {
	for seed := range *fields {
		s := simulate(seed, 5+int(seed%12))
		for range 5 {
			for _, p := range s.ranked() {
				a, _ := s.Why(t.Context(), p.number)
				for i, stage := range a.Stages {
					c := stage.Refused.Criterion
					denied := stage.First != 0 && stage.First != a.Opponent.Number ||
						stage.Role == LeftOver && i+1 == len(a.Stages) && a.Opponent.Number != 0
					if denied != (c != 0) || c >= Exchange || c >= DownAgain && stage.Refused.Player == 0 {
						t.Fatalf("seed %d, player %d: %+v", seed, p.number, stage)
					}
				}
			}
			s.play(s.pair(t))
		}
	}
}

// cancelledAfter is done once it has been asked so many times.
type cancelledAfter struct {
	context.Context
	looks *int
}

func (c cancelledAfter) Err() error {
	if *c.looks--; *c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestPairingCanBeCancelledAtAnyPoint(t *testing.T) {
	s := simulate(5, 21)
	for range 5 {
		s.play(s.pair(t))
	}
	for limit := 0; ; limit += 3 {
		looks := limit
		_, err := s.Why(cancelledAfter{t.Context(), &looks}, s.ranked()[3].number)
		if looks >= 0 {
			return
		} else if !errors.Is(err, context.Canceled) {
			t.Fatalf("after %d looks: %v", limit, err)
		}
	}
}

// BenchmarkPair also reports the slowest of a tournament's nine rounds.
func BenchmarkPair(b *testing.B) {
	for _, players := range []int{100, 1000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			var s *simulation
			var slowest float64
			for seed := uint64(0); b.Loop(); seed++ {
				s = simulate(seed, players)
				s.draws, s.mishaps = 25, 3
				for round := range 9 {
					s.Final = round == 8
					before := b.Elapsed()
					s.play(s.pair(b))
					slowest = max(slowest, (b.Elapsed() - before).Seconds())
				}
			}
			b.ReportMetric(1000*slowest, "ms/slowest-round")
		})
	}
}
