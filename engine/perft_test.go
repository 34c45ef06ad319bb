package engine_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/test/testkit"
	"github.com/backrank/backrank/variants"
)

var deep = flag.Bool("deep", false, "check every perft count, however large")

const shallowNodes = 500_000

type subtree struct {
	key   uint64
	depth int
}

// countNodes is Perft that counts each transposition of a deep tree once, which is three times
// as fast and puts Key to the test too.
func countNodes(p engine.Position, depth int, known map[subtree]uint64) uint64 {
	nodes, seen := known[subtree{p.Key(), depth}]
	switch {
	case seen:
		return nodes
	case depth <= 2 || !*deep:
		nodes = p.Perft(depth)
	default:
		for _, m := range p.Moves() {
			nodes += countNodes(p.Play(m), depth-1, known)
		}
	}
	known[subtree{p.Key(), depth}] = nodes
	return nodes
}

func checkCounts(t *testing.T, p engine.Position, counts []string) {
	t.Helper()
	for _, count := range counts {
		var depth int
		var want uint64
		if _, err := fmt.Sscanf(count, "D%d %d", &depth, &want); err != nil {
			t.Fatalf("%q: %v", count, err)
		}
		if want > shallowNodes && !*deep {
			continue
		}
		if got := countNodes(p, depth, map[subtree]uint64{}); got != want {
			t.Errorf("%s at depth %d: got %d, want %d", p, depth, got, want)
		}
	}
}

func TestPerftCorpus(t *testing.T) {
	files := map[string]*variants.Variant{"tricky": variants.Chess960}
	for _, v := range variants.All() {
		files[v.Name()] = v
	}
	for name, v := range files {
		t.Run(name, func(t *testing.T) {
			for _, line := range testkit.CorpusLines(t, "perft/"+name+".epd") {
				fields := strings.Split(line, ";")
				p, err := engine.ParseFEN(v, fields[0])
				if err != nil {
					t.Errorf("%s: %v", fields[0], err)
					continue
				}
				checkCounts(t, p, fields[1:])
			}
		})
	}
}

func TestImpossiblePositionsAreCountedOrRefused(t *testing.T) {
	for _, line := range testkit.CorpusLines(t, "perft/impossible.epd") {
		fields := strings.Split(line, ";")
		if p, err := engine.ParseFEN(variants.Chess960, fields[0]); err == nil {
			checkCounts(t, p, fields[1:])
		}
	}
}

func TestPerftFromTheClassicalStart(t *testing.T) {
	checkCounts(t, engine.NewPosition(variants.Classical.Default()), []string{"D0 1", "D1 20", "D2 400", "D3 8902", "D4 197281"})
}

func TestMoveGenerationAllocatesNothing(t *testing.T) {
	for _, v := range variants.All() {
		p := engine.NewPosition(v.Default())
		if allocations := testing.AllocsPerRun(1, func() { p.Perft(3) }); allocations != 0 {
			t.Errorf("%s: %v allocations", v, allocations)
		}
	}
}
