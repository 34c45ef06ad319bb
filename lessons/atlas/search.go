package atlas

import (
	"cmp"
	"context"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

// GlanceNodes is a search of a start that keeps nobody waiting.
const GlanceNodes = 300_000

const lineCount = 3

// Search works out what Lines looks up, in any variant. Each line has the depth that all of them reached.
func Search(ctx context.Context, searcher *search.Searcher, start variants.Start, nodes int64) []search.Line {
	request := search.Request{Start: engine.NewPosition(start), Lines: lineCount, Limits: search.Limits{Nodes: nodes}}
	lines := searcher.Search(ctx, request, nil).Lines
	slices.SortStableFunc(lines, func(a, b search.Line) int { return cmp.Compare(b.Score, a.Score) })
	depth := slices.MinFunc(lines, func(a, b search.Line) int { return a.Depth - b.Depth }).Depth
	for i := range lines {
		lines[i].Depth = depth
	}
	return lines
}
