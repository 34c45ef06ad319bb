package tactic

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/variants"
)

// Explanation puts a find into words. Each sentence is worked out from its moves, or is what the miner
// checked for its theme.
func (f Find) Explanation() string {
	p := f.Position()
	us, first := p.Turn().Title(), p.SAN(f.Solution[0])
	point, threat := f.Point.Idea(p).String(), ""
	if f.Threat.Gain > explain.Nothing {
		threat = f.Threat.Idea(p.Play(engine.NullMove)).Threatened() + "."
	}
	best := first + " is much the best move."
	if f.OthersFail {
		best = fmt.Sprintf("Any move but %s leaves %s clearly worse.", first, us)
	}
	switch f.Theme {
	case Mate:
		return words.Join(" ", cmp.Or(point, best), deeds(p, f.Solution), "Without the right to castle there is no such mate.")
	case Win:
		return words.Join(" ", cmp.Or(point, best), deeds(p, f.Solution), "Without the right to castle, "+us+" has nothing as good.")
	case Defence:
		return words.Join(" ", threat, best, deeds(p, f.Solution), cmp.Or(point, f.Rebuttal()))
	case Prevent:
		return words.Join(" ", cmp.Or(point, best), prevention(p, f.Solution), cmp.Or(f.Rebuttal(), "Castling would have been the way out."))
	}
	return words.Join(" ", "Castling is the trap.", f.Rebuttal(), cmp.Or(point, words.Join(" ", threat, best)))
}

// Rebuttal says what is wrong with the first move of the Contrast, if there is one.
func (f Find) Rebuttal() string {
	if len(f.Contrast) == 0 {
		return ""
	}
	p := f.Position()
	wrong, next := p.SAN(f.Contrast[0]), p.Play(f.Contrast[0])
	switch answer := next.SAN(f.Contrast[1]); {
	case f.Theme == Prevent:
		return fmt.Sprintf("After %s, %s gets away with %s.", wrong, next.Turn().Title(), answer)
	case f.Refutation.Gain == explain.Nothing:
		return fmt.Sprintf("After %s, the engine answers %s.", wrong, answer)
	}
	return fmt.Sprintf("After %s, %s.", wrong, f.Refutation.Idea(next).Outcome())
}

// deeds says what the king and rook do in the solver's castling, and what they newly attack or guard.
func deeds(p engine.Position, line []engine.Move) string {
	i := 0
	for !line[i].IsCastling() {
		i += 2
	}
	before := explain.After(p, line[:i])
	c, after := before.Castling(p.Turn(), engine.CastlingSide(line[i])), before.Play(line[i])
	deed := func(kind engine.Kind, path engine.Path) string {
		text := fmt.Sprintf("the %s lands on %s", kind, path.To)
		if path.From == path.To {
			text = fmt.Sprintf("the %s stays on %s", kind, path.To)
		}
		if target := newTarget(before, after, path); target == after.King(after.Turn()) {
			return text + " with check"
		} else if target != engine.NoSquare && after.At(target).Color() == c.Color {
			return text + ", guarding " + judge.Describe(after, target)
		} else if target != engine.NoSquare {
			return text + ", attacking " + judge.Describe(after, target)
		}
		return text
	}
	return fmt.Sprintf("In %s %s, and %s.", c.Name, deed(engine.King, c.King), deed(engine.Rook, c.Rook))
}

// newTarget finds what a castled piece bears on that it did not before: the enemy king, or else the
// best enemy piece, or else the best of its own side that is under attack.
func newTarget(before, after engine.Position, path engine.Path) engine.Square {
	us := before.Turn()
	for _, c := range []engine.Color{us.Other(), us} {
		for kind := engine.King; kind > engine.Pawn || kind == engine.Pawn && c == us; kind-- {
			for _, s := range after.Find(engine.PieceOf(c, kind)) {
				fresh := slices.Contains(after.Attackers(s, us), path.To) && !slices.Contains(before.Attackers(s, us), path.From)
				if fresh && (c != us || before.At(s) == after.At(s) && len(after.Attackers(s, us.Other())) > 0) {
					return s
				}
			}
		}
	}
	return engine.NoSquare
}

// prevention says how a line's first move stops the opponent's castling.
func prevention(p engine.Position, line []engine.Move) string {
	them, first := p.Turn().Other(), p.SAN(line[0])
	c := p.Castling(them, variants.High)
	if !c.Legal() {
		c = p.Castling(them, variants.Low)
	}
	switch now := p.Play(line[0]).Castling(them, c.Side); {
	case now.Breaks(engine.NoRight):
		return fmt.Sprintf("%s takes the rook before %s can castle with it.", first, them.Title())
	case now.Breaks(engine.InCheck):
		return fmt.Sprintf("%s comes before %s can play %s, and nobody may castle out of check.", first, them.Title(), c.Name)
	default:
		return fmt.Sprintf("%s stops %s. %s", first, c.Name, now.Faults[0].Text)
	}
}
