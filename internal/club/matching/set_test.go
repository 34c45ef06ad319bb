package matching

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
)

// every lists the perfect matchings of n vertices, each as its mates.
func every(n int) (all [][]int) {
	mate := slices.Repeat([]int{single}, n)
	var extend func()
	extend = func() {
		u := slices.Index(mate, single)
		if u < 0 {
			all = append(all, slices.Clone(mate))
			return
		}
		for v := u + 1; v < n; v++ {
			if mate[v] == single {
				mate[u], mate[v] = v, u
				extend()
				mate[u], mate[v] = single, single
			}
		}
	}
	extend()
	return all
}

func cheapest(all [][]int, cost func(mate []int) int) (least int, kept [][]int) {
	for _, mate := range all {
		if c := cost(mate); kept == nil || c < least {
			least, kept = c, [][]int{mate}
		} else if c == least {
			kept = append(kept, mate)
		}
	}
	return least, kept
}

func TestASetNarrowsAsAListOfEveryMatchingDoes(t *testing.T) {
	for n := 2; n <= 12; n += 2 {
		all := every(n)
		for seed := range uint64(600) {
			random := rand.New(rand.NewPCG(seed, uint64(n)))
			set, left := All(n), all
			for live := set.Unsettled(n); len(live) > 0; live = set.Unsettled(n) {
				var got, want int
				if random.IntN(4) == 0 {
					u := live[random.IntN(len(live))]
					got = set.Settle(t.Context(), u)
					want, left = cheapest(left, func(mate []int) int { return mate[u] })
				} else {
					below, cost := n-random.IntN(n/2), randomCost(random, n)
					got = set.Minimise(t.Context(), below, cost)
					want, left = cheapest(left, func(mate []int) (sum int) {
						for _, u := range live {
							if u < below && u < mate[u] {
								sum += cost(u, mate[u])
							}
						}
						return sum
					})
				}
				if got != want || !slices.ContainsFunc(left, func(mate []int) bool { return slices.Equal(mate, set.mate) }) {
					t.Fatalf("%d vertices, seed %d: got %d by %v, want %d", n, seed, got, set.mate, want)
				}
			}
		}
	}
}

// randomCost is cheap within clusters, which is what makes blossoms.
func randomCost(random *rand.Rand, n int) Cost {
	cluster, noise := make([]int, n), make([]int, n*n)
	clusters, spread, apart := 1+random.IntN(4), []int{1, 2, 3, 30}[random.IntN(4)], random.IntN(12)
	for v := range cluster {
		cluster[v] = random.IntN(clusters)
	}
	for i := range noise {
		noise[i] = random.IntN(spread)
	}
	return func(u, v int) int {
		if cluster[u] != cluster[v] {
			return noise[u*n+v] + apart
		}
		return noise[u*n+v]
	}
}

func TestACancelledSetStaysAsItWas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	set := All(4)
	got := set.Minimise(ctx, 4, func(u, v int) int {
		cancel()
		return (u ^ v) & 1
	})
	if got != 2 || set.Mate(0) != 1 {
		t.Errorf("got a cost of %d, with 0 and %d paired", got, set.Mate(0))
	}
}
