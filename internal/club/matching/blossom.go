package matching

import "slices"

type edge struct{ from, to int }

// A label is a blossom's place in the tree, and the way in which its dual moves.
type label int8

const (
	odd label = iota - 1
	outside
	even
)

// A blossom is one vertex, or an odd cycle of blossoms that is matched within itself but for its base.
type blossom struct {
	base     int
	vertices []int
	// parts begins with the one that holds the base, and links[i] leads from parts[i] to the next.
	parts []*blossom
	links []edge
	outer *blossom
	dual  int

	label label
	// entry leads here from the tree's root.
	entry edge
}

// shrink makes a blossom of the cycle that an edge between two even vertices closes.
func (s *solver) shrink(e edge) {
	down, up := s.path(e.from), s.path(e.to)
	var stem *blossom
	for len(down) > 0 && len(up) > 0 && down[0] == up[0] {
		stem, down, up = down[0], down[1:], up[1:]
	}
	b := &blossom{base: stem.base, label: even, entry: stem.entry, parts: []*blossom{stem}}
	for _, part := range down {
		b.parts, b.links = append(b.parts, part), append(b.links, part.entry)
	}
	b.links = append(b.links, e)
	for _, part := range slices.Backward(up) {
		b.parts, b.links = append(b.parts, part), append(b.links, edge{part.entry.to, part.entry.from})
	}
	for _, part := range b.parts {
		part.outer, b.vertices = b, append(b.vertices, part.vertices...)
		if part.label == odd {
			s.unscanned = append(s.unscanned, part.vertices...)
		}
	}
	s.surface(b)
}

// path returns the blossoms from the root to a vertex.
func (s *solver) path(v int) (path []*blossom) {
	for ; v != single; v = s.top[v].entry.from {
		path = append(path, s.top[v])
	}
	slices.Reverse(path)
	return path
}

func (s *solver) surface(b *blossom) {
	b.outer = nil
	for _, v := range b.vertices {
		s.top[v] = b
	}
}

// expand takes a blossom apart, down to the parts that have a dual.
func (s *solver) expand(b *blossom) {
	if b.parts == nil || b.dual > 0 {
		s.surface(b)
		return
	}
	for _, part := range b.parts {
		s.expand(part)
	}
}

// augment matches along the path from the root through an edge to a single vertex.
func (s *solver) augment(e edge) {
	for {
		b := s.top[e.from]
		s.match(e, b, s.top[e.to])
		if b.entry.from == single {
			return
		}
		e = s.top[b.entry.from].entry
	}
}

// match pairs the ends of an edge between two blossoms.
func (s *solver) match(e edge, from, to *blossom) {
	s.rebase(from, e.from)
	s.rebase(to, e.to)
	s.mate[e.from], s.mate[e.to] = e.to, e.from
}

// rebase matches a blossom within itself but for v.
func (s *solver) rebase(b *blossom, v int) {
	if b.base == v {
		return
	}
	part := s.leaf[v]
	for part.outer != b {
		part = part.outer
	}
	s.rebase(part, v)
	i := slices.Index(b.parts, part)
	b.base, b.parts, b.links = v, slices.Concat(b.parts[i:], b.parts[:i]), slices.Concat(b.links[i:], b.links[:i])
	for i := 1; i < len(b.parts); i += 2 {
		s.match(b.links[i], b.parts[i], b.parts[i+1])
	}
}

// groups returns each vertex's innermost blossom with a dual.
func (s *solver) groups() []*group {
	innermost := make([]*group, len(s.mate))
	var descend func(b *blossom, g *group)
	descend = func(b *blossom, g *group) {
		if b.parts == nil {
			innermost[b.base] = g
		} else if b.dual > 0 {
			g = &group{outer: g, depth: g.depth + 1, dual: g.dual + b.dual}
		}
		for _, part := range b.parts {
			descend(part, g)
		}
	}
	everything := &group{}
	for _, v := range s.live {
		if s.top[v].base == v {
			descend(s.top[v], everything)
		}
	}
	return innermost
}
