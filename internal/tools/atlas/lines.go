package main

import (
	"context"
	"slices"
	"strconv"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

const (
	deepNodes = 5_500_000
	tailNodes = 300_000
	// linePlies cuts off the tail of a line, which was hardly searched.
	linePlies = 18
)

// bestLines gives the depth that every line reached, and then the lines, best first.
func bestLines(nodes int64) analysis {
	return func(searcher *search.Searcher, start variants.Start) []string {
		p := engine.NewPosition(start)
		lines := atlas.Search(context.Background(), searcher, start, nodes)
		fields := []string{strconv.Itoa(lines[0].Depth)}
		for _, line := range lines {
			fields = append(fields, field(p, line.Score, completed(searcher, p, line.Moves)))
		}
		return fields
	}
}

// completed makes a line of useful length. A search that is stopped just as it changes its mind has
// only the first move or two.
func completed(searcher *search.Searcher, p engine.Position, moves []engine.Move) []engine.Move {
	for len(moves) < linePlies/2 {
		more := searcher.Search(context.Background(), search.Request{Start: p, Moves: moves, Limits: search.Limits{Nodes: tailNodes}}, nil)
		if len(more.Lines) == 0 {
			break
		}
		moves = slices.Concat(moves, more.Lines[0].Moves)
	}
	return moves[:min(len(moves), linePlies)]
}
