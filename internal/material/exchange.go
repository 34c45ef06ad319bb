package material

import (
	"slices"

	"github.com/backrank/backrank/engine"
)

// Victim is the square of the piece that a capture takes.
func Victim(m engine.Move) engine.Square {
	if m.IsEnPassant() {
		return engine.SquareAt(m.To().File(), m.From().Rank())
	}
	return m.To()
}

// CapturesOn returns the legal moves that take the piece on a square.
func CapturesOn(p engine.Position, s engine.Square) []engine.Move {
	mayHavePassed := p.At(s).Kind() == engine.Pawn && s.Rank() == [...]int{engine.White: 4, engine.Black: 3}[p.Turn()]
	if !mayHavePassed && len(p.Attackers(s, p.Turn())) == 0 {
		return nil // only en passant takes what is not attacked, and this is far quicker than listing moves
	}
	return slices.DeleteFunc(p.Moves(), func(m engine.Move) bool { return Victim(m) != s || p.Captured(m) == engine.NoPiece })
}

// Exchange is what a move nets when both sides go on taking on its square for as long as that pays.
// Only legal captures count, so a pinned defender is no defender. Each side takes with its cheapest.
func Exchange(p engine.Position, m engine.Move) int {
	next := p.Play(m)
	recaptures := CapturesOn(next, m.To())
	if len(recaptures) == 0 {
		return Gain(p, m)
	}
	cost := func(m engine.Move) int { return Value(next.At(m.From()).Kind()) - Gain(next, m) }
	cheapest := slices.MinFunc(recaptures, func(a, b engine.Move) int { return cost(a) - cost(b) })
	return Gain(p, m) - max(Exchange(next, cheapest), 0)
}

// Hanging is the most that the side to move wins by a capture and the exchange on its square, and
// that capture. It is 0 and no move when nothing hangs.
func Hanging(p engine.Position) (most int, capture engine.Move) {
	for _, m := range p.Moves() {
		if p.Captured(m) != engine.NoPiece && Gain(p, m) > most {
			if net := Exchange(p, m); net > most {
				most, capture = net, m
			}
		}
	}
	return most, capture
}

// Profit is what a move gains, less what it leaves hanging.
func Profit(p engine.Position, m engine.Move) int {
	loss, _ := Hanging(p.Play(m))
	return Gain(p, m) - loss
}
