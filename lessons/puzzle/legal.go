package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
)

// allows reports whether the motif can arise with a castling's squares.
func (m motif) allows(p plan) bool {
	if m.fits == nil {
		return hasRoom(p)
	}
	return m.fits(p)
}

// Showing deals a Legal puzzle on the motif of that name, however many games that takes. The variant
// must have it.
func (s *Source) Showing(name string) Puzzle {
	m := motifs[slices.IndexFunc(motifs, func(m motif) bool { return m.name == name })]
	for {
		if p, ok := s.try(Legal, m.allows, m.in); ok {
			return p
		}
	}
}

func ruleTopic(rule engine.Rule) practice.Topic {
	if rule == judge.Legal {
		return practice.Allowed
	}
	return practice.Rule(rule)
}

// in plays a game until it shows the motif, and asks whether the castling is legal.
func (m motif) in(g *game) (Puzzle, bool) {
	if m.exposes != nil {
		squares := m.exposes(g.plan)
		g.exposed = squares[g.random.IntN(len(squares))]
	}
	g.raid, g.hurried = m.raid, m.rule != engine.Blocked
	if !g.reach(m.goal(g)) {
		return Puzzle{}, false
	}
	reached := len(g.played)
	past, moral, ok := m.history(g)
	if !ok {
		return Puzzle{}, false
	}

	p, plan := g.puzzle(Legal), g.plan
	p.Prompt = fmt.Sprintf("May %s castle %s, with the rook on %s? %s", plan.Color.Title(), plan.Name, plan.Rook.From, past)
	p.Topics, p.Trip = []practice.Topic{ruleTopic(m.rule)}, g.played[reached:]
	switch ruling := judge.Ruling(p.Position, p.Castling).Text; m.rule {
	case judge.Legal:
		if moral == "" {
			moral = doubt(p.Position, p.Castling)
		}
		p.Explanation = strings.TrimSpace(plan.Name+" is legal. "+moral) + " " + ruling
	case engine.NoRight:
		p.Explanation = plan.Name + " is not legal. " + moral
	default:
		p.Explanation = plan.Name + " is not legal. " + ruling
	}
	return p, true
}

func (m motif) goal(g *game) goal {
	if m.rule == judge.Legal || m.rule == engine.NoRight {
		return g.legalGoal(m.shows)
	}
	goal := goal{sharp: m.raid, holds: func(p engine.Position) bool {
		c := g.castling(p)
		faults := 1
		if m.rule == engine.InCheck && c.King.From == c.King.To {
			faults = 2 // a king that stays in check also ends in it
		}
		return c.Breaks(m.rule) && len(c.Faults) <= faults && (m.shows == nil || m.shows(p, c)) &&
			p.InCheck() == (m.rule == engine.InCheck) && !hidesFault(p, c)
	}}
	if m.rule == engine.Blocked {
		goal.blockers = [2]int{1, 1}
	}
	return goal
}

// hidesFault reports an attack on the landing square that the explainer leaves unjudged. A learner
// who named it would be marked wrong for seeing something true.
func hidesFault(p engine.Position, c engine.Castling) bool {
	return c.Breaks(engine.Blocked) && len(p.Attackers(c.King.To, c.Color.Other())) > 0
}

// history plays the motif's excursion, if it has one. It returns what the learner must be told of the
// game so far, since a diagram cannot show it, and what follows from that.
func (m motif) history(g *game) (past, moral string, ok bool) {
	const unmoved = "Neither it nor the king has moved."
	if m.wanderer == nil && g.checked && m.rule == judge.Legal {
		return "The king was in check earlier, but has not moved, and nor has that rook.", "A check that has passed costs no right.", true
	} else if m.wanderer == nil {
		return unmoved, "", true
	}

	home := m.wanderer(g)
	away, ok := g.excursion(home)
	// With the right put back the castling must be legal, or the puzzle would have two answers.
	setup := g.position.Setup()
	setup.Rights = []engine.Square{g.plan.Rook.From}
	restored, err := setup.Position()
	if !ok || err != nil || !g.castling(restored).Legal() {
		return "", "", false
	}
	trip := fmt.Sprintf("went to %s and came back", away)
	switch home {
	case g.plan.King.From:
		return "That rook has not moved. The king " + trip + ".",
			"The king has moved, which ends both rights for good: coming back does not restore them.", true
	case g.plan.Rook.From:
		return "The king has not moved. That rook " + trip + ".",
			"The rook has moved, which ends its right for good: coming back does not restore it.", true
	}
	return fmt.Sprintf("%s The rook on %s %s.", unmoved, home, trip), "Each rook has its own right, and only the other one is lost.", true
}
