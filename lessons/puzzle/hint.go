package puzzle

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/lessons/internal/tactic"
	"github.com/backrank/backrank/lessons/reply"
)

// Hint gives the next of a step's two hints: first an idea, then where to look. A third gives the
// puzzle up.
func (a *Attempt) Hint() {
	switch a.hints++; a.hints {
	case 1:
		a.say(Help, a.idea())
	case 2:
		a.say(Help, a.pointer())
	default:
		a.GiveUp()
	}
}

// Consult notes that the learner has looked the castling up, which counts as a hint.
func (a *Attempt) Consult() { a.flawed = a.flawed || !a.Done }

// GiveUp plays out what is left of the answer, and explains it.
func (a *Attempt) GiveUp() {
	for done := len(a.Puzzle.Solution) == 0; !done; {
		done = a.advance(a.bestMove())
	}
	a.finish(Help)
}

func (a *Attempt) idea() reply.Reply {
	switch a.Puzzle.Kind {
	case Landing:
		c := a.Puzzle.Castling
		if _, _, fixed := a.Position.Variant().FixedLanding(c.Side); fixed {
			return reply.Reply{Text: "The squares never depend on where the pieces start, only on which side of the king the rook is."}
		}
		return reply.Reply{Text: "Here the squares depend on where the king starts: count from there."}
	case Legal:
		return reply.Reply{Text: "Ask in turn: has either piece moved? Are both paths clear? Is the king safe where it stands, on its way and where it lands?"}
	case Prepare:
		c := a.Position.Castling(a.Position.Turn(), a.Puzzle.Castling.Side)
		r := reply.Ruling(a.Position, c)
		if r.Text = obstacles(a.Position, c); c.Legal() {
			r.Text = "Nothing stands in the way now."
		}
		return r
	case Own:
		return reply.Reply{Text: "Look at every check, capture and threat, for both sides."}
	}
	return reply.Reply{Text: map[tactic.Theme]string{
		tactic.Mate:    "There is a forced mate, and castling is part of it.",
		tactic.Win:     "Castling moves two pieces at once. What could they hit?",
		tactic.Defence: "Find the threat first. One move answers all of it.",
		tactic.Prevent: "Your opponent is one move from castling out of trouble.",
		tactic.Trap:    "Castling is legal, but look at what it would leave behind.",
	}[tactic.Theme(a.Puzzle.Theme)]}
}

func (a *Attempt) pointer() reply.Reply {
	switch c := a.Puzzle.Castling; {
	case a.Puzzle.Kind == Landing:
		return reply.Reply{Text: lessons.LandingRule(a.Position.Variant(), c.Color, c.Side)}
	case a.Puzzle.Kind == Legal && c.Breaks(engine.NoRight):
		return reply.Reply{Text: "Read again what has happened in the game."}
	case a.Puzzle.Kind == Legal && c.Breaks(engine.NoRoom):
		return reply.Reply{Text: "Count two squares from the king toward that rook."}
	case a.Puzzle.Kind == Legal:
		return reply.Reply{Text: "If it is legal: " + reply.Journeys(c), Moves: []engine.Path{c.King, c.Rook}}
	}
	from := a.bestMove().From()
	return reply.Reply{Text: fmt.Sprintf("The move begins with %s.", reply.Describe(a.Position, from)), Good: []engine.Square{from}}
}
