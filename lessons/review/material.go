package review

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
)

// worth is in pawns. A king is never taken.
var worth = [...]int{
	engine.Pawn: 1, engine.Knight: 3, engine.Bishop: 3, engine.Rook: 5,
	engine.Archbishop: 8, engine.Chancellor: 8, engine.Queen: 9, engine.King: 0,
}

// takes is the material that a move gains at once.
func takes(p engine.Position, m engine.Move) int {
	gain := worth[p.Captured(m).Kind()]
	if m.Promotion() != engine.NoKind {
		gain += worth[m.Promotion()] - worth[engine.Pawn]
	}
	return gain
}

// capturesOn returns the legal moves that take on a square.
func capturesOn(p engine.Position, s engine.Square) []engine.Move {
	var captures []engine.Move
	for _, m := range p.Moves() {
		if p.Captured(m) != engine.NoPiece && victimOf(m) == s {
			captures = append(captures, m)
		}
	}
	return captures
}

// victimOf is the square of the piece that a capture takes.
func victimOf(m engine.Move) engine.Square {
	if m.IsEnPassant() {
		return engine.SquareAt(m.To().File(), m.From().Rank())
	}
	return m.To()
}

// exchange is what a move nets when both sides go on taking on its square for as long as that pays.
// Only legal captures count, so a pinned defender is no defender. Each side takes with its cheapest.
func exchange(p engine.Position, m engine.Move) int {
	next := p.Play(m)
	var cheapest engine.Move
	cost := func(m engine.Move) int { return worth[next.At(m.From()).Kind()] - takes(next, m) }
	for _, capture := range capturesOn(next, m.To()) {
		if cheapest == 0 || cost(capture) < cost(cheapest) {
			cheapest = capture
		}
	}
	if cheapest == 0 {
		return takes(p, m)
	}
	return takes(p, m) - max(exchange(next, cheapest), 0)
}

// A trade is what each side takes in a line, for the player who moves first in it.
type trade struct {
	won, lost [engine.King]int
	// gain is in pawns, and counts promotions.
	gain int
}

// tradeIn follows a line to the last point at which no capture is waiting to be answered.
func tradeIn(p engine.Position, line []engine.Move) (settled trade) {
	var t trade
	for i, m := range line {
		if kind := p.Captured(m).Kind(); i%2 == 0 {
			t.won[kind]++
			t.gain += takes(p, m)
		} else {
			t.lost[kind]++
			t.gain -= takes(p, m)
		}
		last := i == len(line)-1
		quiet := last && exchange(p, m) == takes(p, m)
		if p = p.Play(m); quiet || !last && takes(p, line[i+1]) == 0 && !p.InCheck() {
			settled = t
		}
	}
	return settled
}

// piecesOver names what one count of pieces has more of than another: "a rook and 2 pawns".
func piecesOver(more, fewer [engine.King]int) string {
	var names []string
	for kind := engine.Queen; kind >= engine.Pawn; kind-- {
		switch n := more[kind] - fewer[kind]; {
		case n > 1:
			names = append(names, words.Count(n, kind.String()))
		case n == 1 && kind == engine.Archbishop:
			names = append(names, "an "+kind.String())
		case n == 1:
			names = append(names, "a "+kind.String())
		}
	}
	return words.And(names)
}
