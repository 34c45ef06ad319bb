package material

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
)

// A Trade is what changes hands in a line, for the player who moves first in it.
type Trade struct {
	// Gain counts promotions as well as captures.
	Gain     int
	Promotes bool
	// net is how many more of each kind the player takes than gives.
	net [engine.King]int
}

// TradeIn follows a whole line.
func TradeIn(p engine.Position, line []engine.Move) (t Trade) {
	for i, m := range line {
		sign := 1 - 2*(i%2)
		t.net[p.Captured(m).Kind()] += sign
		t.Gain += sign * Gain(p, m)
		t.Promotes = t.Promotes || m.Promotion() != engine.NoKind
		p = p.Play(m)
	}
	return t
}

// Settled cuts a line at the last point at which no capture is waiting to be answered.
func Settled(p engine.Position, line []engine.Move) (settled []engine.Move) {
	for i, m := range line {
		next, last := p.Play(m), i == len(line)-1
		if last && Exchange(p, m) == Gain(p, m) || !last && Gain(next, line[i+1]) == 0 && !next.InCheck() {
			settled = line[:i+1]
		}
		p = next
	}
	return settled
}

// Won words the trade as the player's gain: "a rook for a knight". It is empty if they took nothing
// that they did not also give.
func (t Trade) Won() string { return t.worded(1) }

// Lost is Won for the opponent.
func (t Trade) Lost() string { return t.worded(-1) }

func (t Trade) worded(sign int) string {
	taken, given := t.surplus(sign), t.surplus(-sign)
	if taken == "" || given == "" {
		return taken
	}
	return taken + " for " + given
}

// surplus names the pieces that one side has taken more of: "a rook and two pawns".
func (t Trade) surplus(sign int) string {
	counts := [...]string{2: "two", "three", "four"}
	var names []string
	for kind := engine.Queen; kind >= engine.Pawn; kind-- {
		switch n := sign * t.net[kind]; {
		case n >= len(counts):
			names = append(names, words.Count(n, kind.String()))
		case n > 1:
			names = append(names, counts[n]+" "+kind.String()+"s")
		case n == 1 && kind == engine.Archbishop:
			names = append(names, "an "+kind.String())
		case n == 1:
			names = append(names, "a "+kind.String())
		}
	}
	return words.And(names)
}
