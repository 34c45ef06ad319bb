package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
)

const (
	// longestWay is the most moves that a prepare puzzle takes, the castling included.
	longestWay = 5
	// gameEffort is how many positions the planner may look at in one game: a few milliseconds' worth.
	gameEffort = 5000
)

// prepareIn plays a game until its castling is a few moves off, and asks for the quickest way. Unless
// easy is set, that takes a move which clears nothing: one that frees a piece or shuts out an attack.
func prepareIn(g *game, easy bool) (Puzzle, bool) {
	danger := append(crossed(g.plan), arrival(g.plan)...)
	if len(danger) > 0 {
		g.exposed = danger[g.random.IntN(len(danger))]
	}
	g.hurried = false
	// Shutting out an attack in one move is the commonest find, and would crowd out the rest.
	brief := len(needed(g.plan)) == 0 || g.random.IntN(8) == 0
	var way []engine.Move
	effort := gameEffort
	tried := 0 // the last move number at which a search was made with no attack to shut out
	holds := func(p engine.Position) bool {
		blockers := g.blockers(&p)
		if effort <= 0 || blockers == 0 && !brief {
			return false
		}
		isAttacked := func(s engine.Square) bool { return len(p.Attackers(s, p.Turn().Other())) > 0 }
		if tried == p.MoveNumber() && blockers > 0 && !slices.ContainsFunc(danger, isAttacked) {
			return false // as below, without the cost of wording the faults
		}
		c := g.castling(p)
		if c.Legal() || p.InCheck() || len(c.Faults) == blockers && tried == p.MoveNumber() || !level(p, false) {
			return false
		}
		tried = p.MoveNumber()
		pl := newPlanner(p, c.Side)
		pl.effort = effort
		n, ok := pl.shortest(p, min(blockers+2, longestWay))
		if effort -= len(pl.known); !ok || !pl.sure() || n == 2 && !brief || n == blockers+1 && !easy {
			return false
		}
		way, ok = pl.quietWay(p, n)
		return ok
	}
	if !g.reach(goal{blockers: [2]int{0, longestWay - 2}, holds: holds}) {
		return Puzzle{}, false
	}

	p, c := g.puzzle(prepare), g.plan
	p.Solution, p.Topics = way, []practice.Topic{practice.Preparing}
	p.Prompt = fmt.Sprintf("%s is to castle %s, with the rook on %s, in as few moves as possible. %s stands still, so give no check on the way.",
		c.Color.Title(), c.Name, c.Rook.From, c.Color.Other().Title())
	p.Explanation = fmt.Sprintf("%s So it takes %d moves, such as %s.", obstacles(p.Position, p.Castling), len(way), soloLine(p.Position, way))
	return p, true
}

// soloLine writes one player's moves, made while the other passes.
func soloLine(p engine.Position, moves []engine.Move) string {
	names := make([]string, len(moves))
	for i, m := range moves {
		if names[i] = p.SAN(m); !p.Play(m).InCheck() {
			p = pass(p, m)
		}
	}
	return strings.Join(names, ", ")
}

// obstacles says in brief what keeps a player from a castling that has its right.
func obstacles(p engine.Position, c engine.Castling) string {
	var blocked, stuck []engine.Square
	var sentences []string
	for _, fault := range c.Faults {
		if fault.Rule != engine.Blocked {
			sentences = append(sentences, fault.Text)
		} else if blocked = append(blocked, fault.Square); !canLeave(p, c, fault.Square) {
			stuck = append(stuck, fault.Square)
		}
	}
	if len(blocked) > 0 {
		clause := "the way is blocked on " + judge.List(blocked)
		if len(stuck) > 0 {
			clause += ", and " + judge.Describe(p, stuck[0]) + " has no way out yet"
		}
		sentences = append([]string{words.Sentence(clause)}, sentences...)
	}
	return strings.Join(sentences, " ")
}

// canLeave reports whether the piece on a square has a move that takes it out of a castling's way.
func canLeave(p engine.Position, c engine.Castling, s engine.Square) bool {
	g := game{plan: c}
	for _, m := range p.Moves() {
		if m.From() == s && !m.IsAdjustment() && !g.needs(m.To()) {
			return true
		}
	}
	return false
}
