package movelist

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/movetree"
)

// A run is some moves of one line that no variation interrupts: a row of the main line, or a stretch of a
// variation that may take several rows.
type run struct {
	first *movetree.Node
	count int
	// lead draws the branches before a variation's first row, and guide those before its others. Both are
	// empty on the main line.
	lead, guide string
}

func (r run) isMain() bool { return r.lead == "" }

func (r run) moves() []*movetree.Node {
	moves := []*movetree.Node{r.first}
	for n := r.first; len(moves) < r.count; n = n.Children[0] {
		moves = append(moves, n.Children[0])
	}
	return moves
}

func byWhite(n *movetree.Node) bool { return n.Parent.Position.Turn() == engine.White }

// An outline is a tree cut into runs, in the order of PGN. Making one writes no move, so it is quick
// however large the tree.
type outline struct {
	runs []run
	// at is the move on the board, and current the index of its run.
	at      *movetree.Node
	current int
}

func outlineOf(at *movetree.Node) *outline {
	o := &outline{at: at}
	if root := at.Root(); len(root.Children) > 0 {
		o.line(root.Children[0], "", "")
	}
	return o
}

func (o *outline) line(n *movetree.Node, lead, guide string) {
	for r := (run{first: n, lead: lead, guide: guide}); ; n = n.Children[0] {
		if r.count++; n == o.at {
			o.current = len(o.runs)
		}
		others, ends := n.Alternatives(), len(n.Children) == 0
		if len(others) == 0 && !ends && (!r.isMain() || byWhite(n)) {
			continue
		}
		o.runs = append(o.runs, r)
		for i, other := range others {
			if outer := shallow(guide); i < len(others)-1 {
				o.line(other, outer+"├ ", outer+"│ ")
			} else {
				o.line(other, outer+"└ ", outer+"  ")
			}
		}
		if ends {
			return
		}
		r = run{first: n.Children[0], lead: guide, guide: guide}
	}
}

// shallow leaves out the outermost branches of a deep variation, so that its moves keep their room.
func shallow(guide string) string {
	const widest = 8
	if cells := []rune(guide); len(cells) > widest {
		return "… " + string(cells[len(cells)-widest+2:])
	}
	return guide
}
