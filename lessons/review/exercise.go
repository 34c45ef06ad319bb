package review

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/lessons/practice"
)

// An Exercise sets an error again, with every legal move weighed beforehand.
type Exercise struct {
	Move
	// best is the score before the move, and after holds the finding after each legal move.
	best  computer.Score
	after map[engine.Move]finding
	// allowed holds what is wrong with each move that does not count, where that is forced.
	allowed map[engine.Move][]Reason
}

// Every move gets a glance, and those that pass it share a longer search.
const (
	glanceNodes   = 6_000
	sharedNodes   = 400_000
	mostNodesEach = 60_000
)

// Exercise weighs the moves that could have been played in place of an error, and finds what is wrong with each.
func (r *Review) Exercise(ctx context.Context, a Analyst, ply int) (*Exercise, error) {
	x, err := r.weigh(ctx, a, ply)
	if err != nil {
		return nil, err
	}
	explainer := explain.New()
	for m, after := range x.after {
		if !x.isGood(m) {
			x.allowed[m] = explainer.Allowed(ctx, errorOf(Move{Before: x.Before, Played: m}, finding{x.best, x.Best, 1}, after))
		}
	}
	return x, ctx.Err()
}

// Puzzle returns an error as a learner's record keeps it.
func (r *Review) Puzzle(ctx context.Context, a Analyst, ply int) (practice.Position, error) {
	x, err := r.weigh(ctx, a, ply)
	if err != nil {
		return practice.Position{}, err
	}
	return x.practice(), nil
}

func (r *Review) weigh(ctx context.Context, a Analyst, ply int) (*Exercise, error) {
	x := &Exercise{Move: r.Moves[ply], best: r.findings[ply].score, after: map[engine.Move]finding{}, allowed: map[engine.Move][]Reason{}}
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
	if again := -x.after[x.Best[0]].score; !isMate(x.best) && x.drop(x.Best[0]) < x.Drop/2 {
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
	return x, ctx.Err()
}

func isMate(score computer.Score) bool {
	_, is := score.Mate()
	return is
}

// shortMate is one that a learner is expected to find, in moves.
const shortMate = 3

// isGood reports whether a move is about as good as the best: it costs no more than the tolerance, nor than
// half of what the game's move did, and neither allows a mate nor lets a short one go.
func (x *Exercise) isGood(m engine.Move) bool {
	after := x.after[m].score
	mateIn, _ := x.best.Mate()
	spoilsMate := verdictOn(x.best, after) != OK && (isMate(after) || mateIn > 0 && mateIn <= shortMate)
	return m == x.Best[0] || m != x.Played && x.drop(m) <= min(tolerance, x.Drop/2) && !spoilsMate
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

// try answers a legal move.
func (x *Exercise) try(m engine.Move) tryReply {
	san := x.Before.SAN(m)
	switch m {
	case x.Best[0]:
		return tryReply{true, san + " is the engine's own choice."}
	case x.Played:
		return tryReply{false, san + " is the move of the game. Look for a better one."}
	}
	switch reply := x.after[m].line; {
	case x.isGood(m):
		return tryReply{true, san + " is about as good as the engine's choice."}
	case len(x.allowed[m]) > 0:
		return tryReply{false, fmt.Sprintf("%s falls short. %s", san, explain.Paragraph(x.allowed[m]))}
	case x.drop(m) <= x.Drop/2:
		return tryReply{false, san + " improves on the game, but there is better still."}
	case len(reply) > 0:
		return tryReply{false, fmt.Sprintf("To %s the engine would answer %s.", san, x.Before.Play(m).SAN(reply[0]))}
	}
	return tryReply{false, "There is better than " + san + "."}
}

// goodMoves returns every move that counts as right, best first.
func (x *Exercise) goodMoves() []engine.Move {
	others := slices.DeleteFunc(x.Before.Moves(), func(m engine.Move) bool { return m == x.Best[0] || !x.isGood(m) })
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
