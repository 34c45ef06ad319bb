package matching

import (
	"context"
	"slices"
)

// A Cost prices the pair of u and v, where u < v. It is never negative.
type Cost func(u, v int) int

// A Set is the perfect matchings that are still in the running. They are not listed but described, as
// linear programming's complementary slackness allows: they use only open edges, and cross the borders
// of some nested odd groups of vertices as seldom as can be.
type Set struct {
	// live holds the vertices that are not settled, in order.
	live []int
	open [][]bool
	// group is the innermost group of each vertex.
	group []*group
	// mate is one of the matchings.
	mate []int
}

// All returns every perfect matching of an even number of vertices.
func All(n int) *Set {
	s := &Set{group: slices.Repeat([]*group{{}}, n)}
	for v := range n {
		s.live, s.mate = append(s.live, v), append(s.mate, v^1)
		s.open = append(s.open, slices.Repeat([]bool{true}, n))
		s.open[v][v] = false
	}
	return s
}

// Mate returns a vertex's partner in one of the matchings.
func (s *Set) Mate(v int) int { return s.mate[v] }

// Unsettled returns the vertices below a number that are not settled, in order.
func (s *Set) Unsettled(below int) []int {
	n, _ := slices.BinarySearch(s.live, below)
	return slices.Clone(s.live[:n])
}

// Minimise keeps the matchings whose unsettled pairs cost least, and returns that cost. Only pairs with a
// vertex below the given number cost anything. Once ctx is done it leaves the set as it is.
func (s *Set) Minimise(ctx context.Context, below int, cost Cost) int {
	price := func(u, v int) int {
		if min(u, v) >= below {
			return 0
		}
		return cost(min(u, v), max(u, v))
	}
	bound := s.total(price)
	switch {
	case ctx.Err() != nil:
	case bound == 0:
		s.keep(below, func(u, v int) bool { return cost(u, v) == 0 })
	default:
		// One needless crossing costs more than a matching that we have already.
		b := newSolver(s, func(u, v int) int { return price(u, v) + (bound+1)*crossings(s.group[u], s.group[v]) })
		if b.solve(ctx) {
			groups := b.groups()
			s.keep(len(s.mate), func(u, v int) bool { return b.slack(u, v)+2*common(groups[u], groups[v]).dual == 0 })
			s.group, s.mate = groups, b.mate
		}
	}
	return s.total(price)
}

// Settle gives a vertex the lowest partner that it can have, and returns that partner.
func (s *Set) Settle(ctx context.Context, u int) int {
	first := s.live[slices.IndexFunc(s.live, func(v int) bool { return s.open[u][v] })]
	if !s.swap(u, first) {
		s.Minimise(ctx, u+1, func(a, b int) int {
			if a == u || b == u {
				return max(a+b-u-first, 0)
			}
			return 0
		})
	}
	s.live = slices.DeleteFunc(s.live, func(v int) bool { return v == u || v == s.mate[u] })
	return s.mate[u]
}

// Join keeps the matchings in which two vertices are a pair. It must come before any criterion.
func (s *Set) Join(u, v int) {
	s.swap(u, v)
	for w := range s.open {
		s.open[u][w], s.open[w][u], s.open[v][w], s.open[w][v] = w == v, w == v, w == u, w == u
	}
}

// swap pairs u with v if their partners can have each other, which usually spares a search.
func (s *Set) swap(u, v int) bool {
	x, y := s.mate[u], s.mate[v]
	if x == v {
		return true
	}
	cross := func(a, b int) int { return crossings(s.group[a], s.group[b]) }
	if !s.open[x][y] || cross(u, v)+cross(x, y) != cross(u, x)+cross(v, y) {
		return false
	}
	s.mate[u], s.mate[v], s.mate[x], s.mate[y] = v, u, y, x
	return true
}

func (s *Set) total(price Cost) (sum int) {
	for _, v := range s.live {
		if v < s.mate[v] {
			sum += price(v, s.mate[v])
		}
	}
	return sum
}

// keep closes the edges that fail a test, among those with a vertex below a number.
func (s *Set) keep(below int, stays func(u, v int) bool) {
	for i, u := range s.Unsettled(below) {
		for _, v := range s.live[i+1:] {
			if s.open[u][v] && !stays(u, v) {
				s.open[u][v], s.open[v][u] = false, false
			}
		}
	}
}

// A group is a blossom that ended with a positive dual, so that every best matching has just one pair
// across its border. The outermost group holds everything, and has no border.
type group struct {
	outer *group
	// depth and dual are sums over the group and those around it.
	depth, dual int
}

// common returns the innermost group that holds two others.
func common(a, b *group) *group {
	for a != b {
		if a.depth < b.depth {
			a, b = b, a
		}
		a = a.outer
	}
	return a
}

func crossings(a, b *group) int { return a.depth + b.depth - 2*common(a, b).depth }
