package orthodox

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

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

// openings has a line for each of the library's: its code, its name and its position's key. The library's own
// book takes a second and 20 MB to build, and misses transpositions.
//
//go:generate go test -run TheBookIsTheLibrarys -update
//go:embed openings.tsv
var openings string

var book = sync.OnceValue(func() map[uint64]Opening {
	byPosition := make(map[uint64]Opening, strings.Count(openings, "\n"))
	for line := range strings.Lines(openings) {
		code, rest, _ := strings.Cut(strings.TrimSpace(line), "\t")
		name, hex, _ := strings.Cut(rest, "\t")
		key, _ := strconv.ParseUint(hex, 16, 64) // a test checks the file
		byPosition[key] = Opening{code, name}
	}
	return byPosition
})
