package review

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/lessons/practice"
)

// An Exercise sets an error again, with every legal move weighed beforehand.
type Exercise struct {
	Move
	// best is the score before the move, and after holds the finding after each legal move.
	best  computer.Score
	after map[engine.Move]finding
}

// Every move gets a glance, and those that pass it share a longer search.
const (
	glanceNodes   = 6_000
	sharedNodes   = 400_000
	mostNodesEach = 60_000
)

// Exercise weighs the moves that could have been played in place of an error.
func (r *Review) Exercise(ctx context.Context, a Analyst, ply int) (*Exercise, error) {
	x := &Exercise{Move: r.Moves[ply], best: r.findings[ply].score, after: map[engine.Move]finding{}}
	e, err := a.open(ctx, x.Before.Variant())
	if err != nil {
		return nil, err
	}
	defer e.Close()
	weigh := func(moves []engine.Move, nodes int64) error {
		for _, m := range moves {
			request := r.request(ply)
			request.Moves = append(request.Moves, m)
			f, err := a.examine(ctx, e, request, nodes)
			if err != nil {
				return err
			}
			f.look = 1
			x.after[m] = f
		}
		return nil
	}
	// The best move is weighed as its rivals are, so that they are not held to a lucky score or to
	// another engine's. The review's score stands if this shorter search misses the move's point.
	if err := weigh(x.Best[:1], mostNodesEach); err != nil {
		return nil, err
	}
	if again := -x.after[x.Best[0]].score; matesIn(x.best) == 0 && x.drop(x.Best[0]) < x.Drop/2 {
		x.best = min(x.best, again)
	}
	others := slices.DeleteFunc(x.Before.Moves(), func(m engine.Move) bool { return m == x.Played || m == x.Best[0] })
	if err := weigh(others, glanceNodes); err != nil {
		return nil, err
	}
	candidates := slices.DeleteFunc(others, func(m engine.Move) bool { return x.drop(m) >= 2*tolerance })
	if err := weigh(candidates, min(sharedNodes/int64(max(len(candidates), 1)), mostNodesEach)); err != nil {
		return nil, err
	}
	return x, nil
}

func (x *Exercise) drop(m engine.Move) float64 { return dropBetween(x.best, x.after[m].score) }

// tolerance is a little over an inaccuracy, since a quick search is less sure than the review's,
// and to refuse a good move is worse than to accept a fair one.
const tolerance = 0.15

// A tryReply is the reply to a try.
type tryReply struct {
	Good bool
	// Text never gives the best move away.
	Text string
}

// try answers a legal move. It is about as good as the best if it costs no more than the
// tolerance, nor than half of what the game's move did, and lets no short mate go.
func (x *Exercise) try(m engine.Move) tryReply {
	san := x.Before.SAN(m)
	switch m {
	case x.Best[0]:
		return tryReply{true, san + " is the engine's own choice."}
	case x.Played:
		return tryReply{false, san + " is the move of the game. Look for a better one."}
	}
	tried := judged(x.Before, m, finding{x.best, x.Best, 1}, x.after[m])
	allowed := slices.DeleteFunc(slices.Clone(tried.Reasons), func(r Reason) bool { return r.Kind.missed() })
	switch {
	case tried.Drop <= min(tolerance, x.Drop/2) && !letsMateGo(x.best, x.after[m].score):
		return tryReply{true, san + " is about as good as the engine's choice."}
	case len(allowed) > 0:
		return tryReply{false, fmt.Sprintf("Not %s. %s", san, paragraph(allowed))}
	case tried.Drop <= x.Drop/2:
		return tryReply{false, san + " improves on the game, but there is better still."}
	case len(tried.Reply) > 0:
		return tryReply{false, fmt.Sprintf("Not %s: the engine would answer %s.", san, tried.After().SAN(tried.Reply[0]))}
	}
	return tryReply{false, fmt.Sprintf("Not %s: there is better.", san)}
}

// goodMoves returns every move that counts as right, best first.
func (x *Exercise) goodMoves() []engine.Move {
	others := slices.DeleteFunc(x.Before.Moves(), func(m engine.Move) bool { return m == x.Best[0] || !x.try(m).Good })
	slices.SortStableFunc(others, func(a, b engine.Move) int { return cmp.Compare(x.after[a].score, x.after[b].score) })
	return append([]engine.Move{x.Best[0]}, others...)
}

// practice returns the exercise as a learner's record keeps it.
func (x *Exercise) practice() practice.Position {
	p := practice.Position{Variant: x.Before.Variant().Name(), FEN: x.Before.FEN(), Played: x.Played.String(), Explanation: x.Comment()}
	for _, m := range x.goodMoves() {
		p.Good = append(p.Good, m.String())
	}
	return p
}
