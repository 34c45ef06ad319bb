package puzzle

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
)

// A goal is the sort of position that a game is played for.
type goal struct {
	// blockers is the least and the most pieces that may be in the way.
	blockers [2]int
	// holds is asked with the castler to move.
	holds func(p engine.Position) bool
	// sharp allows the last move to be the first half of an exchange.
	sharp bool
}

// reach plays on until one of the opponent's sound moves meets the goal, and reports whether one did.
func (g *game) reach(goal goal) bool {
	earliest := g.position.MoveNumber() + 4 + g.random.IntN(5)
	for {
		candidates := g.candidates()
		n := g.blockers(&g.position)
		if g.position.Turn() != g.plan.Color && g.position.MoveNumber() >= earliest && goal.blockers[0] <= n && n <= goal.blockers[1] {
			for _, m := range candidates {
				if next := g.position.Play(m); goal.holds(next) && g.sound(m, goal.sharp) {
					g.play(m)
					return true
				}
			}
		}
		if !g.step(candidates) {
			return false
		}
	}
}

// sound reports whether a move leaves a level game in which nothing distracts from the castling.
func (g *game) sound(m engine.Move, sharp bool) bool {
	if appeal(&g.position, m) < -30 && !sharp {
		return false
	}
	return level(g.position.Play(m), sharp)
}

// level reports whether material is within a pawn of even, and unless sharp, whether it will stay so.
func level(p engine.Position, sharp bool) bool {
	loot, _ := material.Hanging(p)
	lead := material.Lead(p, p.Turn()) + loot
	return lead*lead <= material.Pawn*material.Pawn && (sharp || loot == 0) && p.HasMoves() && explain.MateInOne(p) == 0
}

// excursion takes the piece on a square to an empty one and back, between the opponent's moves, and
// returns where it went.
func (g *game) excursion(home engine.Square) (engine.Square, bool) {
	moves := slices.DeleteFunc(g.position.Moves(), func(m engine.Move) bool {
		return m.From() != home || g.position.At(m.To()) != engine.NoPiece || material.Profit(g.position, m) < 0
	})
	if len(moves) == 0 {
		return engine.NoSquare, false
	}
	out := moves[g.random.IntN(len(moves))]
	if g.play(out); !g.step(g.candidates()) {
		return engine.NoSquare, false
	}
	moves = g.position.Moves()
	back := slices.IndexFunc(moves, func(m engine.Move) bool { return m.From() == out.To() && m.To() == home })
	if back < 0 {
		return engine.NoSquare, false
	}
	g.play(moves[back])
	return out.To(), g.step(g.candidates()) && level(g.position, false)
}
