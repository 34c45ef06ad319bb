package board

// Perft counts the sequences of legal moves of that length. The last ply is counted, not played.
func (b *Board) Perft(depth int) uint64 {
	var o Options
	switch {
	case depth <= 0:
		return 1
	case depth == 1:
		return b.count(&o)
	}
	return perft(*b, depth, &o)
}

func (b *Board) count(o *Options) uint64 {
	b.Generate(o, b.All())
	return uint64(o.Count())
}

// perft takes its board by value: a pointer passed down a recursion would move it to the heap.
func perft(b Board, depth int, o *Options) uint64 {
	var room [MaxMoves]Move
	var nodes uint64
	b.Generate(o, b.All())
	for _, m := range o.Append(room[:0]) {
		next := b
		next.Play(m)
		if depth == 2 {
			nodes += next.count(o)
		} else {
			nodes += perft(next, depth-1, o)
		}
	}
	return nodes
}
