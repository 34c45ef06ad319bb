package main

import (
	"context"
	"log"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/explain"
)

// An analyst is an engine held to one depth. The tool has no way on without it, so its failure is fatal.
type analyst struct {
	engine computer.Engine
	depth  int
	// forgets clears the engine before each search, so that anyone can repeat the search alone.
	forgets bool
}

func newAnalyst(e computer.Engine, depth int) analyst { return analyst{engine: e, depth: depth} }

func (a analyst) afresh() analyst {
	a.forgets = true
	return a
}

func (a analyst) search(r search.Request) []search.Line {
	if a.forgets {
		if err := a.engine.Clear(context.Background()); err != nil {
			log.Fatal(err)
		}
	}
	r.Limits.Depth = a.depth
	report, err := a.engine.Search(context.Background(), r, nil)
	if err != nil {
		log.Fatal(err)
	}
	return report.Lines
}

// best returns the best line that begins with one of the moves, or with any move if none is given.
// In a finished game the line has a score and no moves.
func (a analyst) best(p engine.Position, only ...engine.Move) search.Line {
	if lines := a.search(search.Request{Start: p, Only: only}); len(lines) > 0 {
		return lines[0]
	}
	if p.InCheck() {
		return search.Line{Score: search.MateIn(0)}
	}
	return search.Line{}
}

// A fork is a position's best line and the next best.
type fork struct{ first, second search.Line }

func (a analyst) fork(p engine.Position) (fork, bool) {
	lines := a.search(search.Request{Start: p, Lines: 2})
	if len(lines) < 2 {
		return fork{}, false
	}
	return fork{lines[0], lines[1]}, true
}

func lead(better, worse search.Score) int { return int(explain.Lead(better, worse)) }

func (f fork) margin() int { return lead(f.first.Score, f.second.Score) }
