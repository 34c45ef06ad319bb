package board

// Front returns every square ahead of the set's squares, as that colour's pawns go.
func (s Set) Front(c Color) Set {
	s = s.Forward(c)
	if c == White {
		lo, hi := s.lo|s.lo<<rankStride, s.hi|s.hi<<rankStride
		lo, hi = lo|lo<<(2*rankStride), hi|hi<<(2*rankStride)
		return Set{lo, hi | lo>>(3*rankStride)*everyRank}
	}
	lo, hi := s.lo|s.lo>>rankStride, s.hi|s.hi>>rankStride
	lo, hi = lo|lo>>(2*rankStride), hi|hi>>(2*rankStride)
	return Set{lo | uint64(uint16(hi))*everyRank, hi}
}

// Beside returns the squares one file to either side. Some may lie beside the board.
func (s Set) Beside() Set { return beside(s) }

// Hash mixes the set into a number whose high bits depend on every square.
func (s Set) Hash() uint64 { return s.lo*0x9e3779b97f4a7c15 + (s.hi^s.hi>>32)*0xc2b2ae3d27d4eb4f }
