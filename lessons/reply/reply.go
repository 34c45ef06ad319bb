// Package reply answers a learner who has said where a castling lands, or whether it is legal. A
// wrong answer gets a reply to that very mistake, with the squares that show it. The course and the
// puzzles share it, and every reply rests on [engine.Position.Castling].
package reply

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
)

// A Reply is what to say about an answer, and what to draw on the board.
type Reply struct {
	Right bool
	Text  string
	// Good holds squares that are right or safe, and Bad those that are wrong or at fault.
	Good, Bad []engine.Square
	// Moves holds the ways that pieces go, and Attacks runs from each attacker to its square.
	Moves, Attacks []engine.Path
}

// Describe names the piece on a square: "the rook on d8".
func Describe(p engine.Position, s engine.Square) string {
	return fmt.Sprintf("the %s on %s", p.At(s).Kind(), s)
}

// Sentence gives a clause a capital and a full stop.
func Sentence(clause string) string { return strings.ToUpper(clause[:1]) + clause[1:] + "." }

// List joins items as a sentence would: "b1, c1 and d1".
func List[T fmt.Stringer](items []T) string { return words.And(words.Names(items)) }

// Attacks returns a path from each of a player's pieces that attack a square.
func Attacks(p engine.Position, s engine.Square, by engine.Color) []engine.Path {
	var paths []engine.Path
	for _, from := range p.Attackers(s, by) {
		paths = append(paths, engine.Path{From: from, To: s})
	}
	return paths
}
