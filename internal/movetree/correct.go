package movetree

import (
	"slices"

	"github.com/backrank/backrank/engine"
)

// A Mending is what became of the moves after a place that was changed.
type Mending struct {
	// Last is the last of the new moves, or the root if the start was changed.
	Last *Node
	// Kept counts the later moves of the line that are still legal, and Cut is the first that is not, as it
	// was. It is nil if the line is whole.
	Kept int
	Cut  *Node
	// Dropped counts the moves that went from all the lines together.
	Dropped int
}

// Correct puts legal moves in place of the node's and of as many after it, and plays the later moves again.
// Each keeps its notes. A variation that was only the right move is no longer needed.
func (n *Node) Correct(moves ...engine.Move) Mending {
	right := n.Parent.after(moves[0])
	right.inherit(n)
	n.Parent.Children[n.index()] = right
	for _, other := range slices.Clone(right.Alternatives()) {
		if other.Move == right.Move && len(other.Children) == 0 {
			other.Delete()
			right.absorb(other)
		}
	}
	return right.replay(n, moves[1:])
}

// Insert puts legal moves after the node, and plays the later moves again after those.
func (n *Node) Insert(moves ...engine.Move) Mending {
	old := *n
	n.Children = nil
	return n.Add(moves...).replay(&old, nil)
}

// Restart returns the moves of the node's tree, played again from another start.
func (n *Node) Restart(start engine.Position) Mending {
	root := New(start)
	root.inherit(n.Root())
	return root.replay(n.Root(), nil)
}

// replay gives a new node the moves that follow an old one, with some others in place of the first.
func (n *Node) replay(old *Node, instead []engine.Move) Mending {
	type pair struct{ fresh, old *Node }
	m := Mending{Last: n}
	// The line itself is first in the queue, and each variation joins it as it is met.
	for queue, line := []pair{{n, old}}, true; len(queue) > 0; queue, line = queue[1:], false {
		fresh, old := queue[0].fresh, queue[0].old
		for ; len(old.Children) > 0; fresh, old = fresh.Children[0], old.Children[0] {
			move, legal := old.Children[0].again(fresh.Position)
			switch {
			case line && len(instead) > 0:
				move, legal = instead[0], true
			case line && legal:
				m.Kept++
			case line:
				m.Cut = old.Children[0]
			}
			if !legal { // its variations go too, or one of them would pass for what was played
				dropped, _ := old.Size()
				m.Dropped += dropped
				break
			}
			fresh.Add(move).inherit(old.Children[0])
			if line && len(instead) > 0 {
				m.Last, instead = fresh.Children[0], instead[1:]
			}
			for _, other := range old.Children[1:] {
				if move, legal := other.again(fresh.Position); legal {
					way := fresh.Add(move)
					way.inherit(other)
					queue = append(queue, pair{way, other})
				} else {
					dropped, _ := other.Size()
					m.Dropped += 1 + dropped
					fresh.Children[0].Comment = fresh.Children[0].Comment.Join(other.After)
				}
			}
		}
		if line && len(instead) > 0 {
			m.Last = fresh.Add(instead...)
		}
	}
	return m
}

// again finds the node's move in another position: the same piece between the same squares, or else the
// move that is written the same way, as it would be read from a scoresheet.
func (n *Node) again(p engine.Position) (engine.Move, bool) {
	if n.Move == engine.NullMove {
		return n.Move, !p.InCheck()
	}
	if from := n.Move.From(); p.At(from) == n.Parent.Position.At(from) && p.IsLegal(n.Move) {
		return n.Move, true
	}
	m, err := p.ParseMove(n.SAN())
	return m, err == nil && p.At(m.From()) == n.Parent.Position.At(n.Move.From())
}

// inherit takes over a node's notes. What an engine found is true only of the old position.
func (n *Node) inherit(old *Node) {
	n.Glyphs, n.Before, n.Comment, n.After = slices.Clone(old.Glyphs), old.Before, old.Comment, old.After
	if n.Position != old.Position {
		n.Comment = without(n.Comment, "eval", "review")
	}
}
