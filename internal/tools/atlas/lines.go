package main

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

const (
	deepNodes = 5_500_000
	lineCount = 3
	// linePlies cuts off the tail of a line, which was hardly searched.
	linePlies = 18
)

// bestLines gives the depth that every line reached, and then the lines, best first.
func bestLines(nodes int64) analysis {
	return func(searcher *search.Searcher, start variants.Start) []string {
		p := engine.NewPosition(start)
		lines := searcher.Search(context.Background(), search.Request{Start: p, Lines: lineCount, Limits: search.Limits{Nodes: nodes}}, nil).Lines
		slices.SortStableFunc(lines, func(a, b search.Line) int { return cmp.Compare(b.Score, a.Score) })
		shallowest := slices.MinFunc(lines, func(a, b search.Line) int { return a.Depth - b.Depth })
		fields := []string{strconv.Itoa(shallowest.Depth)}
		for _, line := range lines {
			fields = append(fields, field(p, line.Score, line.Moves[:min(len(line.Moves), linePlies)]))
		}
		return fields
	}
}
