package puzzle

import "github.com/backrank/backrank/engine"

// worth is in the hundredths of a pawn that every figure in this package uses.
var worth = [...]int{
	engine.Pawn: pawn, engine.Knight: 300, engine.Bishop: 300, engine.Rook: 500,
	engine.Archbishop: 800, engine.Chancellor: 850, engine.Queen: 900, engine.King: 0,
}

const (
	pawn = 100
	// longestExchange bounds the captures that are looked at in a row.
	longestExchange = 6
)

// Lead counts how far a player is ahead in material, in hundredths of a pawn.
func Lead(p engine.Position, c engine.Color) int {
	lead := 0
	for rank := range engine.Ranks {
		for file := range p.Variant().Files() {
			if piece := p.At(engine.SquareAt(file, rank)); piece.Color() == c {
				lead += worth[piece.Kind()]
			} else {
				lead -= worth[piece.Kind()]
			}
		}
	}
	return lead
}

// Loot is the material that the side to move wins by a capture and the exchange on its square, and
// that capture. It is 0 and no move when nothing hangs.
func Loot(p engine.Position) (best int, capture engine.Move) {
	for _, m := range p.Moves() {
		if taken := worth[p.Captured(m).Kind()]; taken > best {
			if gain := taken - exchange(p.Play(m), m.To(), longestExchange); gain > best {
				best, capture = gain, m
			}
		}
	}
	return best, capture
}

// exchange is what the side to move wins by capturing on one square, cheapest piece first.
func exchange(p engine.Position, s engine.Square, depth int) int {
	if depth == 0 || len(p.Attackers(s, p.Turn())) == 0 {
		return 0
	}
	var cheapest engine.Move
	for _, m := range p.Moves() {
		if m.To() == s && (cheapest == 0 || worth[p.At(m.From()).Kind()] < worth[p.At(cheapest.From()).Kind()]) {
			cheapest = m
		}
	}
	if cheapest == 0 {
		return 0
	}
	return max(0, worth[p.At(s).Kind()]-exchange(p.Play(cheapest), s, depth-1))
}

// Profit is what a move takes, less what it leaves hanging.
func Profit(p engine.Position, m engine.Move) int {
	loss, _ := Loot(p.Play(m))
	return worth[p.Captured(m).Kind()] - loss
}

// MateInOne finds a move that mates, or returns none.
func MateInOne(p engine.Position) engine.Move {
	for _, m := range p.Moves() {
		if IsMate(p.Play(m)) {
			return m
		}
	}
	return 0
}

// IsMate reports whether the side to move is checkmated.
func IsMate(p engine.Position) bool { return p.InCheck() && !p.HasMoves() }
