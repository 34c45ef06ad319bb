package search

import (
	"context"
	"math"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/tablebase"
)

const (
	never = time.Duration(math.MaxInt64)
	// reserve stays on the clock, for the time that a move takes to reach it.
	reserve = 50 * time.Millisecond
	// horizon is how many more moves a game is expected to last.
	horizon = 24
)

// A job is one search, as all of its workers see it.
type job struct {
	ctx      context.Context
	began    time.Time
	request  Request
	handicap handicap
	workers  []*worker
	// tablebase is set when the root is in its ending.
	tablebase *tablebase.Table

	depth int
	// nodes is each worker's share.
	nodes int64
	// No new depth is begun after about target, and the search breaks off at deadline.
	target, deadline time.Duration
}

func (j *job) setLimits(mover engine.Color) {
	limits := j.request.Limits
	j.depth = tightest(maxDepth, limits.Depth, j.handicap.depth)
	j.nodes = tightest(math.MaxInt64, limits.Nodes, j.handicap.nodes) / int64(len(j.workers))
	j.target, j.deadline = never, never
	if clock := limits.Clocks[mover]; clock != (Clock{}) {
		j.target, j.deadline = clock.budget()
	}
	j.deadline = tightest(j.deadline, limits.MoveTime)
}

// awaitTablebase gives the root's tablebase, if it has one, half of the time in which to be solved.
// A search that cannot wait so long does without.
func (j *job) awaitTablebase(root *board.Board) {
	if j.handicap.noise > 0 {
		return
	}
	if t := tablebase.For(root); t != nil {
		select {
		case <-t.Solved():
			j.tablebase = t
		case <-j.ctx.Done():
		case <-time.After(j.deadline / 2):
		}
	}
}

// tightest returns the least of a bound and those limits that are set.
func tightest[T ~int | ~int64](bound T, limits ...T) T {
	for _, limit := range limits {
		if limit > 0 {
			bound = min(bound, limit)
		}
	}
	return bound
}

// budget shares out the time left. The increment is counted on but never borrowed, since it comes
// only after the move.
func (c Clock) budget() (target, deadline time.Duration) {
	left := max(c.Left, 0)
	usable := max(left+c.Delay-reserve, (left+c.Delay)/10)
	moves := time.Duration(tightest(horizon, c.MovesToGo))
	share := max(left-reserve, left/10)/(moves+1) + c.Increment*3/4
	deadline = min(3*share+c.Delay*9/10, usable*3/4)
	return min(share*2/3+c.Delay/2, deadline), deadline
}

// enough reports whether another depth is not worth its time. A move that has been best for many
// depths and took most of the effort needs less, and one whose score is falling more.
func (j *job) enough(steadyDepths, fall int, effort float64) bool {
	if j.target == never {
		return false
	}
	factor := (1.4 - 0.08*float64(min(steadyDepths, 7))) * (1 + float64(min(max(fall, -10), 60))/100) * (1.7 - effort)
	return float64(time.Since(j.began)) > float64(j.target)*factor
}
