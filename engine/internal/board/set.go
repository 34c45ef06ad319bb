package board

import "math/bits"

// A Set is a set of squares: one bit a square, four ranks a word. As a struct of two words it
// stays in registers, and its methods inline.
type Set struct{ lo, hi uint64 }

// everyRank has the a-file's bit in each of a word's four ranks. Multiplying by it copies a rank
// to the others, or gathers all four into the top one.
const everyRank = 0x0001_0001_0001_0001

// SetOf returns the set that holds only s.
func SetOf(s Square) Set { return singles[s%Squares] }

// RankSet returns a whole rank, with its squares beside the board.
func RankSet(rank int) Set { return filesOnRank(0xffff, rank) }

// FileSet returns a whole file.
func FileSet(file int) Set { return Set{everyRank << (file & 15), everyRank << (file & 15)} }

// filesOnRank places a bit mask of files on a rank.
func filesOnRank(files uint16, rank int) Set {
	word := uint64(files) << (rank & 3 * rankStride)
	if rank < Ranks/2 {
		return Set{lo: word}
	}
	return Set{hi: word}
}

// And returns the squares in both sets.
func (s Set) And(t Set) Set { return Set{s.lo & t.lo, s.hi & t.hi} }

// Or returns the squares in either set.
func (s Set) Or(t Set) Set { return Set{s.lo | t.lo, s.hi | t.hi} }

// Xor returns the squares in just one of the sets.
func (s Set) Xor(t Set) Set { return Set{s.lo ^ t.lo, s.hi ^ t.hi} }

// Without returns the squares of s that are not in t.
func (s Set) Without(t Set) Set { return Set{s.lo &^ t.lo, s.hi &^ t.hi} }

// Any reports whether the set has a square.
func (s Set) Any() bool { return s.lo|s.hi != 0 }

// Meets reports whether the sets share a square.
func (s Set) Meets(t Set) bool { return s.lo&t.lo|s.hi&t.hi != 0 }

// Has reports whether the square is in the set.
func (s Set) Has(sq Square) bool { return s.Meets(SetOf(sq)) }

// Count is the number of squares.
func (s Set) Count() int { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// First returns the lowest square of a set that has one. It chooses the word by arithmetic: Go keeps
// a branch whose result is used as an index, and this one could not be predicted.
func (s Set) First() Square {
	_, upper := bits.Sub64(s.lo, 1, 0)
	return Square(bits.TrailingZeros64(s.lo|s.hi&-upper)+int(upper<<6)) % Squares
}

// Rest returns the set without its first square. Hot loops go
//
//	for s := set; s.Any(); s = s.Rest() { use(s.First()) }
func (s Set) Rest() Set {
	lo, borrow := bits.Sub64(s.lo, 1, 0)
	return Set{s.lo & lo, s.hi & (s.hi - borrow)}
}

// List returns the squares in order, for code that may allocate.
func (s Set) List() []Square {
	var squares []Square
	for ; s.Any(); s = s.Rest() {
		squares = append(squares, s.First())
	}
	return squares
}

// Forward moves every square one rank toward that colour's opponent.
func (s Set) Forward(c Color) Set {
	if c == White {
		return Set{s.lo << rankStride, s.hi<<rankStride | s.lo>>(64-rankStride)}
	}
	return Set{s.lo>>rankStride | s.hi<<(64-rankStride), s.hi >> rankStride}
}

// West moves every square one file toward a. Squares may end up beside the board.
func (s Set) West() Set { return Set{s.lo >> 1, s.hi >> 1} }

// East moves every square one file away from a. Squares may end up beside the board.
func (s Set) East() Set { return Set{s.lo << 1, s.hi << 1} }

// Files returns a bit for each file on which the set has a square.
func (s Set) Files() uint16 {
	word := s.lo | s.hi
	word |= word >> 32
	return uint16(word | word>>rankStride)
}

// DarkSquares holds every dark square.
var DarkSquares = Set{0xaaaa_5555_aaaa_5555, 0xaaaa_5555_aaaa_5555}

// Beside returns the squares one file to either side. Some may lie beside the board.
func (s Set) Beside() Set { return s.West().Or(s.East()) }

// Hash mixes the set into a number whose high bits depend on every square.
func (s Set) Hash() uint64 { return s.lo*0x9e3779b97f4a7c15 + (s.hi^s.hi>>32)*0xc2b2ae3d27d4eb4f }
