package matching

import (
	"context"
	"math"
	"slices"
)

const single = -1

// A solver finds a perfect matching of least cost by Edmonds's primal-dual method. It grows one
// alternating tree at a time along edges without slack, and moves the duals when the tree is stuck.
type solver struct {
	live []int
	open [][]bool
	cost Cost
	mate []int
	// singles holds the vertices that have no mate.
	singles []int
	// potential is a vertex's dual plus those of the blossoms around it.
	potential []int
	// leaf is each vertex as a blossom by itself, and top the outermost blossom that holds it.
	leaf, top []*blossom

	root int
	// unscanned holds the even vertices whose edges are still to be looked at.
	unscanned []int
	// nearest is the even vertex to which each vertex has least slack, or single.
	nearest []int
}

// newSolver begins from the pairs of the set's matching that cost nothing.
func newSolver(set *Set, cost Cost) *solver {
	n := len(set.mate)
	s := &solver{live: set.live, open: set.open, cost: cost, mate: slices.Clone(set.mate),
		potential: make([]int, n), leaf: make([]*blossom, n), nearest: make([]int, n)}
	for _, v := range s.live {
		s.leaf[v] = &blossom{base: v, vertices: []int{v}}
		if cost(v, set.mate[v]) > 0 {
			s.mate[v], s.singles = single, append(s.singles, v)
		}
	}
	s.top = slices.Clone(s.leaf)
	return s
}

// slack is that of an edge between two blossoms. Costs are doubled so that half a slack is whole.
func (s *solver) slack(u, v int) int { return 2*s.cost(u, v) - s.potential[u] - s.potential[v] }

// solve reports false if it was cancelled.
func (s *solver) solve(ctx context.Context) bool {
	for len(s.singles) > 0 {
		s.plant(s.singles[0])
		for s.mate[s.root] == single {
			if ctx.Err() != nil {
				return false
			}
			if len(s.unscanned) > 0 {
				s.scan()
			} else {
				s.moveDuals()
			}
		}
		s.singles = slices.DeleteFunc(s.singles, func(v int) bool { return s.mate[v] != single })
	}
	return true
}

func (s *solver) plant(root int) {
	for _, v := range s.live {
		s.top[v].label, s.nearest[v] = outside, single
	}
	s.root, s.unscanned = root, nil
	s.attach(edge{single, root}, even)
}

// attach puts the blossom at the end of an edge into the tree.
func (s *solver) attach(e edge, as label) {
	b := s.top[e.to]
	b.label, b.entry = as, e
	if as == even {
		s.unscanned = append(s.unscanned, b.vertices...)
		s.lookAhead(e.to)
	}
}

// lookAhead ends the search at once if an even vertex can reach a single one.
func (s *solver) lookAhead(u int) {
	for _, v := range s.singles[1:] {
		if s.open[u][v] && s.slack(u, v) == 0 {
			s.augment(edge{u, v})
			return
		}
	}
}

func (s *solver) scan() {
	u := s.unscanned[0]
	s.unscanned = s.unscanned[1:]
	for _, v := range s.live {
		if !s.open[u][v] || s.top[u] == s.top[v] || s.mate[s.root] != single {
			continue
		}
		if s.top[v].label != odd && s.slack(u, v) == 0 {
			s.follow(edge{u, v})
		}
		s.offer(u, v)
	}
}

// offer makes the even vertex u the nearest to v, if it is.
func (s *solver) offer(u, v int) {
	if s.nearest[v] == single || s.slack(u, v) < s.slack(s.nearest[v], v) {
		s.nearest[v] = u
	}
}

// follow takes an edge without slack from an even vertex.
func (s *solver) follow(e edge) {
	switch b := s.top[e.to]; {
	case b.label == even:
		s.shrink(e)
	case s.mate[b.base] == single:
		s.augment(e)
	default:
		s.attach(e, odd)
		s.attach(edge{b.base, s.mate[b.base]}, even)
	}
}

// moveDuals raises the even blossoms and lowers the odd ones until an edge loses its slack or a blossom
// its dual, and acts on that.
func (s *solver) moveDuals() {
	step, at := math.MaxInt, single
	for _, v := range s.live {
		if room := s.room(v); room < step {
			step, at = room, v
		}
	}
	for _, v := range s.live {
		b := s.top[v]
		s.potential[v] += int(b.label) * step
		if b.base == v {
			b.dual += int(b.label) * step
		}
	}
	if b := s.top[at]; b.label == odd {
		// That is rare, and to grow the tree afresh is simpler than to mend it.
		s.expand(b)
		s.plant(s.root)
	} else {
		s.follow(edge{s.nearest[at], at})
	}
}

// room is how far a vertex lets the duals move.
func (s *solver) room(v int) int {
	b := s.top[v]
	if b.label == even && s.nearest[v] != single && s.top[s.nearest[v]] == b {
		s.nearest[v] = single
		for _, u := range s.live {
			if s.open[v][u] && s.top[u] != b && s.top[u].label == even {
				s.offer(u, v)
			}
		}
	}
	switch {
	case b.label == odd && b.parts != nil:
		return b.dual
	case b.label == odd || s.nearest[v] == single:
		return math.MaxInt
	case b.label == even:
		return s.slack(s.nearest[v], v) / 2
	}
	return s.slack(s.nearest[v], v)
}
