package orthodox

import (
	"runtime/debug"
	"strings"
	"sync"

	"github.com/notnil/chess/opening"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// An Opening is a named position of ordinary chess.
type Opening struct {
	// Code is the one in the Encyclopaedia of Chess Openings, such as "C60".
	Code string
	// Name is such as "Ruy Lopez".
	Name string
}

// String returns the code and the name.
func (o Opening) String() string { return o.Code + " " + o.Name }

// OpeningOf names the last position in the book that legal moves reach, by whatever order. It
// reports false if they reach none, or do not begin from the classical start.
//
// The first call that needs the book takes up to a second to build it. Later calls are instant.
func OpeningOf(start engine.Position, moves []engine.Move) (Opening, bool) {
	p, err := classical(start)
	if err != nil || p != engine.NewPosition(variants.Classical.Default()) {
		return Opening{}, false
	}
	var last Opening
	for _, m := range moves {
		p = p.Play(m)
		if named, ok := book()[p.Key()]; ok {
			last = named
		}
	}
	return last, last != Opening{}
}

// book holds the library's openings by position. The library's own tree of boards is many times
// the size and misses transpositions, so it is dropped and its memory given back.
var book = sync.OnceValue(func() map[uint64]Opening {
	defer debug.FreeOSMemory()
	byPosition := map[uint64]Opening{}
	start := engine.NewPosition(variants.Classical.Default())
	for _, line := range opening.NewBookECO().Possible(nil) {
		// Despite its name, PGN gives coordinates.
		if p, ok := follow(start, line.PGN()); ok {
			byPosition[p.Key()] = Opening{strings.Clone(line.Code()), strings.Clone(line.Title())}
		}
	}
	return byPosition
})

func follow(p engine.Position, moves string) (engine.Position, bool) {
	for text := range strings.FieldsSeq(moves) {
		m, err := p.ParseMove(text)
		if err != nil {
			return p, false
		}
		p = p.Play(m)
	}
	return p, true
}
