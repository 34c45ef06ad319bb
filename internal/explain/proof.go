package explain

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
)

// A proof tries every defence, and counts nothing but material and mate. An engine's line shows only that
// the defender chose to give something up. This shows that they had to.
type proof struct {
	// tries picks the quiet moves that the attacker may use, besides every capture and check.
	tries func(engine.Move) bool
	// effort is how many more moves may be played. When it runs out, nothing is proved.
	effort int
}

const (
	proofEffort = 40_000
	// delays is how many of the defender's checks and captures do not count against the attacker's moves.
	delays = 2
)

// forces reports whether a line's first move wins so much against every defence, in about as many moves as the line.
func forces(p engine.Position, line []engine.Move, need int) bool {
	var own []engine.Move
	for i := 2; i < len(line); i += 2 {
		own = append(own, line[i])
	}
	isOwn := func(m engine.Move) bool { return slices.Contains(own, m) }
	for _, pr := range []proof{{isOwn, proofEffort}, {func(engine.Move) bool { return true }, proofEffort}} {
		for moves := 0; moves <= len(line)/2+1 && pr.effort > 0; moves++ {
			if pr.defenceFails(p.Play(line[0]), need-material.Gain(p, line[0]), moves, delays) {
				return true
			}
		}
	}
	return false
}

// defenceFails has the defender to move. The attacker has so many more moves, and then only captures.
func (pr *proof) defenceFails(p engine.Position, need, moves, delays int) bool {
	if !p.HasMoves() {
		return p.InCheck()
	} else if need > 0 && moves <= 0 && !p.InCheck() {
		return false
	}
	for _, m := range byGain(p) {
		gain := material.Gain(p, m)
		if need+gain <= 0 && moves <= 0 {
			return true // no later move takes more
		}
		pr.effort--
		next, left, spare := p.Play(m), moves, delays
		if (next.InCheck() || gain > 0) && delays > 0 {
			left, spare = moves+1, delays-1
		}
		if !pr.attackWorks(next, need+gain, left, spare) {
			return false
		}
	}
	return true
}

func (pr *proof) attackWorks(p engine.Position, need, moves, delays int) bool {
	if need <= 0 && !p.InCheck() {
		return true
	}
	for _, m := range byGain(p) {
		gain := material.Gain(p, m)
		if pr.effort <= 0 || moves <= 0 && gain < need {
			return false
		}
		pr.effort--
		next := p.Play(m)
		if (gain > 0 || next.InCheck() || p.InCheck() || pr.tries(m)) && pr.defenceFails(next, need-gain, moves-1, delays) {
			return true
		}
	}
	return false
}

// byGain lists the moves, those that take most with least first.
func byGain(p engine.Position) []engine.Move {
	moves := p.Moves()
	order := func(m engine.Move) int {
		if gain := material.Gain(p, m); gain > 0 {
			return 16*gain - material.Value(p.At(m.From()).Kind())/16
		}
		return 0
	}
	slices.SortStableFunc(moves, func(a, b engine.Move) int { return order(b) - order(a) })
	return moves
}
