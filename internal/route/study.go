package route

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/movetree"
)

// ToStudy is the way to a new study of a position, with some lines of legal moves from it. The first
// is the main line.
func ToStudy(start engine.Position, lines ...[]engine.Move) Study {
	root := movetree.New(start)
	for _, line := range lines {
		root.Merge(line...)
	}
	return Study{At: root}
}
