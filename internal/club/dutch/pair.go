package dutch

import (
	"cmp"
	"context"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/club/matching"
)

// A Pair is two pairing numbers, White's first. The second is 0 for the bye.
type Pair [2]int

// Pair returns the round's pairs in the order of their boards, with any bye last. If no pairing is legal
// it returns the one that has the fewest rematches, then second byes, then colours past their limit:
// [Field.Breaches] tells. It fails only when ctx is done.
func (f Field) Pair(ctx context.Context) ([]Pair, error) {
	s := f.search(ctx, nil)
	return s.pairs(), ctx.Err()
}

// A search is the pairing of one round. A player's vertex is their place in the ranking, and the bye's is last.
type search struct {
	ctx      context.Context
	players  []*player
	initial  engine.Color
	set      *matching.Set
	byeScore int

	// trace holds the best that each criterion could get, and stages each player's way through the brackets.
	trace  []step
	stages map[int][]Stage
}

type step struct {
	Verdict
	cost int
}

const none = -1

// search pairs the round around some pairs that are given.
func (f Field) search(ctx context.Context, given []Pair) *search {
	s := &search{ctx: ctx, players: f.ranked(), initial: f.Initial, stages: map[int][]Stage{}}
	var brackets []*bracket
	for u, p := range s.players {
		if u == 0 || p.score != s.players[u-1].score {
			brackets = append(brackets, &bracket{search: s, score: p.score, start: u})
		}
		brackets[len(brackets)-1].end = u + 1
	}
	if len(s.players)%2 == 1 {
		s.players = append(s.players, &player{})
	}
	s.set = matching.All(len(s.players))
	for _, pair := range given {
		s.set.Join(s.vertex(pair[0]), s.vertex(pair[1]))
	}
	s.legal()
	for i, b := range brackets {
		if i == 0 {
			b.fewestFloaters()
		}
		if i+1 < len(brackets) {
			brackets[i+1].fewestFloaters()
		}
		b.quality()
		if ctx.Err() != nil {
			break
		}
		b.earliest()
	}
	return s
}

func (s *search) vertex(number int) int {
	return slices.IndexFunc(s.players, func(p *player) bool { return p.number == number })
}

func (s *search) isBye(v int) bool { return s.players[v].number == 0 }

func (s *search) minimise(by Verdict, below int, cost matching.Cost) int {
	least := s.set.Minimise(s.ctx, below, cost)
	s.trace = append(s.trace, step{by, least})
	return least
}

// pairs gives out the colours, and sorts the boards by the higher score, the sum of the scores and the
// higher player's number (C.04.2, 3.6).
func (s *search) pairs() (pairs []Pair) {
	var higher []int
	for u := range s.players {
		if u < s.set.Mate(u) {
			higher = append(higher, u)
		}
	}
	slices.SortFunc(higher, func(u, v int) int {
		x, y := s.set.Mate(u), s.set.Mate(v)
		return cmp.Or(count(s.isBye(x))-count(s.isBye(y)), s.players[v].score-s.players[u].score, s.players[y].score-s.players[x].score, u-v)
	})
	for _, u := range higher {
		pairs = append(pairs, seat(s.players[u], s.players[s.set.Mate(u)], s.initial))
	}
	return pairs
}

// seat gives two players their colours. The second may be the bye.
func seat(a, b *player, initial engine.Color) Pair {
	if b.number == 0 {
		return Pair{a.number, 0}
	}
	if byRank(a, b) > 0 {
		a, b = b, a
	}
	if colour, _ := allocate(a, b, initial); colour == engine.Black {
		a, b = b, a
	}
	return Pair{a.number, b.number}
}
