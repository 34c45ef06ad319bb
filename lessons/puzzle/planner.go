package puzzle

import (
	"math"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/variants"
)

// A planner counts the moves to a castling while the opponent passes.
//
// Passing is impossible in check, and people differ on whether a check is then barred or ignored.
// The planner never plays one, and notes whenever one might have led to the castling in time, so
// that a puzzle can be kept only if it has the same answers either way.
type planner struct {
	game
	known map[goalIn]bool
	// effort is how many positions it may look at before it gives up.
	effort int
	// checkMatters is set when a check could not be ruled out.
	checkMatters bool
}

// A goalIn is a position's key and a number of moves.
type goalIn struct {
	key   uint64
	moves int
}

func newPlanner(p engine.Position, side variants.Side) *planner {
	return &planner{game: *newGame(nil, p, p.Turn(), side), known: map[goalIn]bool{}, effort: math.MaxInt}
}

// pass plays a move that gives no check, and hands the turn back.
func pass(p engine.Position, m engine.Move) engine.Position { return p.Play(m).Play(engine.NullMove) }

// within reports whether the castling can be played as one of the next n moves.
func (pl *planner) within(p engine.Position, n int) bool {
	key := goalIn{p.Key(), n}
	possible, known := pl.known[key]
	if !known {
		possible = len(pl.firstMoves(p, n)) > 0
		pl.known[key] = possible
	}
	return possible
}

// firstMoves lists the moves that begin a way to castle within n moves, the castling included. It
// looks at every such way, so that checkMatters covers them all.
func (pl *planner) firstMoves(p engine.Position, n int) []engine.Move {
	blockers := pl.blockers(&p)
	if blockers == 0 && n > 0 {
		if m, ok := p.CastlingMove(pl.plan.Side); ok {
			return []engine.Move{m}
		}
	}
	// A move clears one square at most.
	if max(blockers, 1) >= n || len(pl.known) > pl.effort {
		return nil
	}
	return slices.DeleteFunc(p.Moves(), func(m engine.Move) bool {
		if pl.spoils(m) || blockers == n-1 && (!pl.needs(m.From()) || pl.needs(m.To())) {
			return true
		}
		next := p.Play(m)
		if next.InCheck() {
			pl.checkMatters = pl.checkMatters || n > 2 || pl.castling(next).Legal()
			return true
		}
		return !pl.within(next.Play(engine.NullMove), n-1)
	})
}

// sure reports whether every answer so far was worked out in full, and holds however checks are read.
func (pl *planner) sure() bool { return !pl.checkMatters && len(pl.known) <= pl.effort }

// shortest counts the fewest moves, the castling included, or reports that there are more than most.
func (pl *planner) shortest(p engine.Position, most int) (int, bool) {
	for n := 1; n <= most; n++ {
		if pl.within(p, n) {
			return n, true
		}
	}
	return 0, false
}

// natural picks the most natural first move toward castling in n moves, and a capture only if it must.
func (pl *planner) natural(p engine.Position, n int) engine.Move {
	merit := func(m engine.Move) int {
		return appeal(&p, m) + min(material.Profit(p, m), 0) - material.Pawn*material.Value(p.Captured(m).Kind())
	}
	return slices.MaxFunc(pl.firstMoves(p, n), func(a, b engine.Move) int { return merit(a) - merit(b) })
}

// quietWay returns the most natural way to castle in n moves, and reports false if it leaves a piece
// hanging, or has a capture: some would not allow one against an opponent who stands still.
func (pl *planner) quietWay(p engine.Position, n int) ([]engine.Move, bool) {
	var way []engine.Move
	for ; n > 0; n-- {
		m := pl.natural(p, n)
		if p.Captured(m) != engine.NoPiece || material.Profit(p, m) < -material.Pawn {
			return nil, false
		}
		if way = append(way, m); n > 1 {
			p = pass(p, m)
		}
	}
	return way, true
}
