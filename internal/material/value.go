package material

import "github.com/backrank/backrank/engine"

// Pawn is the unit: every figure is in hundredths of one.
const Pawn = 100

var values = [...]int{
	engine.Pawn: Pawn, engine.Knight: 300, engine.Bishop: 300, engine.Rook: 500,
	engine.Archbishop: 800, engine.Chancellor: 850, engine.Queen: 900, engine.King: 0,
}

// Value is a piece's worth. A king is never taken, so it has none.
func Value(kind engine.Kind) int { return values[kind] }

// Lead counts how far a player is ahead.
func Lead(p engine.Position, c engine.Color) int {
	lead := 0
	for rank := range engine.Ranks {
		for file := range p.Variant().Files() {
			if piece := p.At(engine.SquareAt(file, rank)); piece.Color() == c {
				lead += Value(piece.Kind())
			} else {
				lead -= Value(piece.Kind())
			}
		}
	}
	return lead
}

// Gain is what a move wins at once, by capture and by promotion.
func Gain(p engine.Position, m engine.Move) int {
	gain := Value(p.Captured(m).Kind())
	if m.Promotion() != engine.NoKind {
		gain += Value(m.Promotion()) - Pawn
	}
	return gain
}
