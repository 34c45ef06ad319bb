package movetree

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
)

// Number is what stands before the next move of a position: "7." or "7...".
func Number(p engine.Position) string {
	return fmt.Sprint(p.MoveNumber(), [...]string{".", "..."}[p.Turn()])
}

// Written writes legal moves from a position in numbered SAN: "7... Nf6 8. e5".
func Written(p engine.Position, moves []engine.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		if words[i] = p.SAN(m); i == 0 || p.Turn() == engine.White {
			words[i] = Number(p) + " " + words[i]
		}
		p = p.Play(m)
	}
	return strings.Join(words, " ")
}
