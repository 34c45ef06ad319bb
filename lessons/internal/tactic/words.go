package tactic

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/variants"
)

// Explanation puts a find into words. Each clause is worked out from its moves, or is what the miner
// checked for its theme.
func (f Find) Explanation() string {
	p, line := f.Position(), slices.Concat(f.Solution, f.Sequel)
	us, first := p.Turn().Title(), p.SAN(line[0])
	switch f.Theme {
	case Mate:
		return fmt.Sprintf("%s. %s Without the right to castle there is no such mate.", Outcome(p, line), deeds(p, line))
	case Win:
		return fmt.Sprintf("%s. %s Without the right to castle, %s has nothing as good.", Outcome(p, line), deeds(p, line), us)
	case Defence:
		return fmt.Sprintf("%sOnly %s holds. %s The next best try fails: %s.", threat(p), first, deeds(p, line), Outcome(p, f.Contrast))
	case Prevent:
		text := fmt.Sprintf("%s. %s", Outcome(p, line), prevention(p, line))
		if len(f.Contrast) == 0 {
			return text + " Castling would have been the way out."
		}
		return text + " " + Escape(p, f.Contrast)
	}
	trap := "Castling is the trap: " + Outcome(p, f.Contrast)
	if end := explain.After(p, line); explain.IsMate(end) || len(line) > 1 && material.Lead(end, p.Turn()) > material.Lead(p, p.Turn()) {
		return fmt.Sprintf("%s. Instead, %s.", trap, Outcome(p, line))
	}
	return fmt.Sprintf("%s. The move is %s.", trap, first)
}

// threat names what the opponent would do if it were their move, in a sentence and a space, or is empty.
func threat(p engine.Position) string {
	passed := p.Play(engine.NullMove)
	m := explain.MateInOne(passed)
	if m == 0 {
		_, m = material.Hanging(passed)
	}
	if m == 0 {
		return ""
	}
	return fmt.Sprintf("%s threatens %s. ", passed.Turn().Title(), passed.SAN(m))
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

// Escape words a Prevent's contrast: a slower move, and the castling that answers it.
func Escape(p engine.Position, contrast []engine.Move) string {
	return fmt.Sprintf("After %s, %s gets away with %s.", p.SAN(contrast[0]), p.Turn().Other().Title(), p.Play(contrast[0]).SAN(contrast[1]))
}
