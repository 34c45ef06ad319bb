package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/quiz"
)

// Legal is the claim that a castling breaks no rule.
const Legal engine.Rule = ""

// Verdict judges the claim that a castling is [Legal], or that it breaks a given rule. Any rule that
// it does break is a right answer.
func Verdict(p engine.Position, c engine.Castling, claim engine.Rule) quiz.Remark {
	r := Ruling(p, c)
	r.Right = c.Breaks(claim) || claim == Legal && c.Legal()
	if r.Right || claim == Legal {
		return r
	}
	denial := deny(p, c, claim)
	if c.Legal() {
		r.Text = c.Name + " is legal."
	}
	r.Text = denial.Text + " " + r.Text
	r.Good = slices.DeleteFunc(denial.Good, func(s engine.Square) bool { return slices.Contains(r.Bad, s) })
	if len(r.Attacks) == 0 {
		r.Attacks = denial.Attacks
	}
	return r
}

// Ruling explains a castling: every fault of an illegal one, and for a legal one why what looks
// like a fault is none.
func Ruling(p engine.Position, c engine.Castling) quiz.Remark {
	if c.Legal() {
		r := quiz.Remark{Text: Journeys(c), Good: []engine.Square{c.King.To, c.Rook.To}, Moves: []engine.Path{c.King, c.Rook}}
		if harmless, ok := HarmlessAttack(p, c); ok {
			r.Text, r.Attacks = harmless.Text+" "+r.Text, harmless.Attacks
		}
		return r
	}
	var r quiz.Remark
	var texts []string
	for _, fault := range c.Faults {
		texts = append(texts, fault.Text)
		if fault.Square == engine.NoSquare {
			r.Bad = append(r.Bad, p.King(c.Color))
			continue
		}
		r.Bad = append(r.Bad, fault.Square)
		for _, by := range fault.By {
			if by != fault.Square {
				r.Attacks = append(r.Attacks, engine.Path{From: by, To: fault.Square})
			}
		}
	}
	r.Text = strings.Join(texts, " ")
	return r
}

// HarmlessAttack finds an attack on the rook or its path alone, which forbids nothing.
func HarmlessAttack(p engine.Position, c engine.Castling) (quiz.Remark, bool) {
	if c.King.To == engine.NoSquare {
		return quiz.Remark{}, false
	}
	kings := append(c.King.Squares(), c.King.From)
	for _, s := range append([]engine.Square{c.Rook.From}, c.Rook.Squares()...) {
		attacks := Attacks(p, s, c.Color.Other())
		if len(attacks) == 0 || slices.Contains(kings, s) {
			continue
		}
		clause := fmt.Sprintf("%s attacks %s, but only the rook goes there, and it need not be safe", Describe(p, attacks[0].From), s)
		if s == c.Rook.From {
			clause = Describe(p, attacks[0].From) + " attacks " + Describe(p, s) + ", but an attacked rook may castle"
		}
		return quiz.Remark{Text: words.Sentence(clause), Attacks: attacks[:1]}, true
	}
	return quiz.Remark{}, false
}

// deny says why a castling does not break the rule that the learner named.
func deny(p engine.Position, c engine.Castling, claim engine.Rule) quiz.Remark {
	switch {
	case c.Breaks(engine.NoRight):
		return quiz.Remark{Text: "The first question is the right to castle."}
	case claim == engine.NoRight:
		text := fmt.Sprintf("The rook on %s still holds its right.", c.Rook.From)
		return quiz.Remark{Text: text, Good: []engine.Square{c.Rook.From}}
	case c.Breaks(engine.NoRoom):
		return quiz.Remark{Text: "First count the king's two squares."}
	case claim == engine.NoRoom:
		return quiz.Remark{Text: fmt.Sprintf("There is room: the king lands on %s.", c.King.To), Good: []engine.Square{c.King.To}}
	case claim == engine.Blocked:
		return denyBlocked(c)
	case claim == engine.InCheck:
		return quiz.Remark{Text: fmt.Sprintf("Nothing attacks the king on %s.", c.King.From), Good: []engine.Square{c.King.From}}
	}
	r := denyLanding(p, c)
	if claim == engine.Attacked {
		r = denyCrossing(c)
	}
	if harmless, ok := HarmlessAttack(p, c); ok && c.Legal() {
		r.Text, r.Attacks = harmless.Text, harmless.Attacks
	}
	return r
}

func denyBlocked(c engine.Castling) quiz.Remark {
	needed := slices.DeleteFunc(slices.Concat(c.King.Squares(), c.Rook.Squares()), func(s engine.Square) bool {
		return s == c.King.From || s == c.Rook.From
	})
	slices.Sort(needed)
	if needed = slices.Compact(needed); len(needed) == 0 {
		return quiz.Remark{Text: "King and rook need only each other's squares, and never block each other."}
	}
	return quiz.Remark{Text: fmt.Sprintf("Nothing is in the way: only %s must be empty.", List(needed)), Good: needed}
}

func denyCrossing(c engine.Castling) quiz.Remark {
	switch way := c.King.Squares(); len(way) {
	case 0:
		return quiz.Remark{Text: fmt.Sprintf("The king stays on %s, so it crosses nothing.", c.King.To)}
	case 1:
		return quiz.Remark{Text: fmt.Sprintf("The king steps straight to %s, so it crosses nothing.", c.King.To)}
	default:
		crossed := way[:len(way)-1]
		return quiz.Remark{Text: fmt.Sprintf("The king crosses only %s, in safety.", List(crossed)), Good: crossed}
	}
}

func denyLanding(p engine.Position, c engine.Castling) quiz.Remark {
	for _, s := range []engine.Square{c.King.To, c.Rook.To} {
		if p.At(s) != engine.NoPiece && s != c.King.From && s != c.Rook.From {
			return quiz.Remark{Text: "The pieces cannot even land."}
		}
	}
	return quiz.Remark{Text: fmt.Sprintf("The king would be safe on %s.", c.King.To), Good: []engine.Square{c.King.To}}
}

// Label words a claim as a choice to offer.
func Label(claim engine.Rule) string {
	return map[engine.Rule]string{
		Legal:              "It is legal",
		engine.NoRight:     "There is no right to castle",
		engine.NoRoom:      "The king has no room",
		engine.Blocked:     "A piece is in the way",
		engine.InCheck:     "The king is in check",
		engine.Attacked:    "The king would cross an attack",
		engine.EndsInCheck: "The king would end in check",
	}[claim]
}
