package search

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/memory"
)

// A bound says how a stored score relates to the true one.
type bound uint8

const (
	upperBound bound = 1 << iota
	lowerBound
	exact = upperBound | lowerBound
)

// An entry is what is known of one position, packed from the low bits up: move (18), depth (7),
// bound (2), whether it was on a principal variation (1), age (4), score (16) and evaluation (16).
// The zero value is nothing known.
type entry uint64

const ages = 16

func (e entry) move() board.Move { return board.Move(e) % (1 << board.MoveBits) }
func (e entry) depth() int       { return int(e >> 18 % 128) }
func (e entry) bound() bound     { return bound(e>>25) & exact }
func (e entry) wasPV() bool      { return e>>27&1 != 0 }
func (e entry) age() uint8       { return uint8(e>>28) % ages }
func (e entry) eval() int        { return int(int16(e >> 48)) }

// score converts a mate, which is stored as a distance from the position, to one from the root.
func (e entry) score(ply int) int { return shiftMate(int(int16(e>>32)), -ply) }

func shiftMate(score, plies int) int {
	switch {
	case score > decisive:
		return score + plies
	case score < -decisive:
		return score - plies
	}
	return score
}

// proves reports whether the entry's score lies on a known side of a threshold.
func (e entry) proves(score, threshold int) bool {
	if score >= threshold {
		return e.bound()&lowerBound != 0
	}
	return e.bound()&upperBound != 0
}

// A slot keeps the key mixed with the entry, so one torn by two threads matches no position.
type slot struct{ check, entry atomic.Uint64 }

// A bucket fills one cache line.
type bucket [4]slot

const bucketsPerMegabyte = 1 << 20 / 64

// A table is the transposition table, which all workers share without locks.
type table struct {
	buckets []bucket
	age     uint8
}

func (t *table) bucketOf(key uint64) *bucket {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

// prefetch sends for a position's bucket, so that it arrives while the move is being made.
func (t *table) prefetch(key uint64) { memory.Prefetch(unsafe.Pointer(t.bucketOf(key))) }

// probe returns what is known of a position, and the slot in which to store more: its own, or else
// the shallowest and oldest.
func (t *table) probe(key uint64) (entry, *slot) {
	b := t.bucketOf(key)
	weakest, least := 0, infinity
	for i := range b {
		e := entry(b[i].entry.Load())
		if b[i].check.Load()^uint64(e) == key {
			return e, &b[i]
		}
		if worth := e.depth() + oneIf(e != 0) - 4*int((t.age-e.age())%ages); worth < least {
			weakest, least = i, worth
		}
	}
	return 0, &b[weakest]
}

// A finding is an entry before it is packed.
type finding struct {
	move               board.Move
	depth, score, eval int
	bound              bound
	pv                 bool
}

func (t *table) store(s *slot, key uint64, ply int, f finding) {
	if old := entry(s.entry.Load()); s.check.Load()^uint64(old) == key {
		if f.bound != exact && f.depth+4 <= old.depth() && old.age() == t.age%ages {
			return
		}
		if f.move == 0 {
			f.move = old.move()
		}
	}
	e := uint64(f.move) | uint64(f.depth)<<18 | uint64(f.bound)<<25 | uint64(oneIf(f.pv))<<27 |
		uint64(t.age%ages)<<28 | uint64(uint16(shiftMate(f.score, ply)))<<32 | uint64(uint16(f.eval))<<48
	s.entry.Store(e)
	s.check.Store(key ^ e)
}
