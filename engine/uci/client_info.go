package uci

import (
	"slices"
	"strconv"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
)

// maxCentipawns keeps an engine's "certainly won" from reading as a mate.
const maxCentipawns = 15000

// A thought gathers the info lines of one search into reports.
type thought struct {
	position engine.Position
	wanted   int
	began    time.Time
	progress func(search.Report)

	nodes int64
	// lines holds the latest of each rank whose score is exact. A score that is only a bound comes
	// from a search that is not finished, with a line that is cut short.
	lines []search.Line
	// bounded is the latest of those others, which serves when there is nothing better.
	bounded []search.Line
}

func (t *thought) hear(words []string) {
	words, _ = cutAt(words, "string")
	number := func(keyword string) (int64, bool) {
		_, after := cutAt(words, keyword)
		n, err := strconv.ParseInt(first(after), 10, 64)
		return n, err == nil
	}
	if nodes, ok := number("nodes"); ok {
		t.nodes = nodes
	}
	_, pv := cutAt(words, "pv")
	depth, _ := number("depth")
	line := search.Line{Moves: readLine(t.position, pv), Depth: int(depth)}
	if moves, ok := number("mate"); ok {
		line.Score = search.MateIn(int(moves))
	} else if centipawns, ok := number("cp"); ok {
		line.Score = search.Score(min(max(centipawns, -maxCentipawns), maxCentipawns))
	} else {
		return
	}

	if len(line.Moves) == 0 {
		return
	}
	if slices.Contains(words, "lowerbound") || slices.Contains(words, "upperbound") {
		t.bounded = []search.Line{line}
		return
	}

	rank, _ := number("multipv")
	switch index := int(max(rank, 1) - 1); {
	case index > len(t.lines):
	case index == len(t.lines):
		t.lines = append(t.lines, line)
	default:
		t.lines[index] = line
	}
	if t.progress != nil && int(max(rank, 1)) == min(t.wanted, len(t.lines)) {
		t.progress(t.report(t.lines))
	}
}

// report leaves out a line whose move has since risen to a higher rank.
func (t *thought) report(lines []search.Line) search.Report {
	r := search.Report{Nodes: t.nodes, Elapsed: time.Since(t.began)}
	for _, line := range lines {
		if len(r.Lines) < t.wanted && !slices.ContainsFunc(r.Lines, beginsWith(line.Moves[0])) {
			r.Lines = append(r.Lines, line)
		}
	}
	return r
}

// conclude puts the engine's choice first, even if, being weakened, it knows of a better move.
func (t *thought) conclude(best engine.Move) search.Report {
	chosen := search.Line{Moves: []engine.Move{best}}
	if slices.ContainsFunc(t.bounded, beginsWith(best)) {
		chosen = t.bounded[0]
	}
	if i := slices.IndexFunc(t.lines, beginsWith(best)); i >= 0 {
		chosen = t.lines[i]
	} else if len(t.lines) > 0 {
		chosen.Score, chosen.Depth = t.lines[0].Score, t.lines[0].Depth
	}
	return t.report(append([]search.Line{chosen}, t.lines...))
}

func beginsWith(m engine.Move) func(search.Line) bool {
	return func(line search.Line) bool { return line.Moves[0] == m }
}
