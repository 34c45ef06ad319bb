package judge

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
)

// Describe names the piece on a square: "the rook on d8".
func Describe(p engine.Position, s engine.Square) string {
	return fmt.Sprintf("the %s on %s", p.At(s).Kind(), s)
}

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
