package puzzle

import (
	"cmp"
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/internal/tactic"
	"github.com/backrank/backrank/lessons/quiz"
)

// Hint gives the next of a step's two hints: first an idea, then where to look. A third gives the
// puzzle up.
func (a *Attempt) Hint() quiz.Feedback {
	if a.hints++; a.hints > 2 {
		return a.Reveal()
	}
	a.say(quiz.Hinted, [...]func() quiz.Remark{a.idea, a.pointer}[a.hints-1]())
	return a.feedback
}

// Consult notes that the learner has looked the castling up, which counts as a hint.
func (a *Attempt) Consult() { a.flawed = a.flawed || !a.done }

// Reveal plays out what is left of the answer, and explains it.
func (a *Attempt) Reveal() quiz.Feedback {
	played := len(a.plies)
	for done := len(a.puzzle.Solution) == 0; !done; {
		done = a.advance(a.bestMove())
	}
	a.finish(quiz.Hinted)
	return a.since(played)
}

func (a *Attempt) idea() quiz.Remark {
	if a.puzzle.Kind == Combination && a.step > 0 {
		return quiz.Remark{Text: "See what your last move has changed, and look at every check and capture."}
	} else if idea := cmp.Or(a.puzzle.nudge, a.puzzle.Kind.design().idea); idea != "" {
		return quiz.Remark{Text: idea}
	}
	if a.puzzle.Kind == prepare {
		c := a.position.Castling(a.position.Turn(), a.puzzle.Castling.Side)
		r := judge.Ruling(a.position, c)
		if r.Text = obstacles(a.position, c); c.Legal() {
			r.Text = "Nothing stands in the way now."
		}
		return r
	}
	return quiz.Remark{Text: map[tactic.Theme]string{
		tactic.Mate:    "There is a forced mate, and castling is part of it.",
		tactic.Win:     "Castling moves two pieces at once. What could they hit?",
		tactic.Defence: "Find the threat first. One move answers all of it.",
		tactic.Prevent: "Your opponent is one move from castling out of trouble.",
		tactic.Trap:    "Castling is legal, but look at what it would leave behind.",
	}[tactic.Theme(a.puzzle.Theme)]}
}

func (a *Attempt) pointer() quiz.Remark {
	switch c := a.puzzle.Castling; {
	case a.puzzle.Kind == Landing:
		return quiz.Remark{Text: fmt.Sprintf("It is %s, with the rook on %s.", c.Name, c.Rook.From), Good: []engine.Square{c.King.From, c.Rook.From}}
	case a.puzzle.Kind == Legal && c.Breaks(engine.NoRight):
		return quiz.Remark{Text: "Read again what has happened in the game."}
	case a.puzzle.Kind == Legal && c.Breaks(engine.NoRoom):
		return quiz.Remark{Text: "Count two squares from the king toward that rook."}
	case a.puzzle.Kind == Legal:
		return quiz.Remark{Text: "If it is legal: " + judge.Journeys(c), Moves: []engine.Path{c.King, c.Rook}}
	}
	from := a.bestMove().From()
	return quiz.Remark{Text: fmt.Sprintf("The move begins with %s.", judge.Describe(a.position, from)), Good: []engine.Square{from}}
}
