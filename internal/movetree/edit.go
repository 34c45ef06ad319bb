package movetree

import (
	"slices"
	"strings"
)

// Promote puts the innermost variation that the node is in before the line that it branches from, and
// reports whether there was one.
func (n *Node) Promote() bool {
	first := n.Variation()
	if first == nil {
		return false
	}
	fork, old := first.Parent, first.Parent.Children[0]
	fork.reorder(slices.Insert(fork.without(first), 0, first))
	if old.Move == first.Move && len(old.Children) == 0 { // the variation only carried the line on
		first.absorb(old)
		old.Delete()
	}
	return true
}

// MakeMainLine promotes the node until it is in no variation.
func (n *Node) MakeMainLine() {
	for n.Promote() {
	}
}

// Delete takes a move and all that follows it out of the tree, and returns the position before it.
func (n *Node) Delete() *Node {
	before := n.Parent
	before.reorder(before.without(n))
	if before.beginsVariation() && len(before.Children)+len(before.Glyphs) == 0 && before.Notes() == "" {
		if played := before.Parent.Children[0]; played.Move == before.Move { // it was only a sequel's first move
			before.Delete()
			return played
		}
	}
	return before
}

func (n *Node) without(child *Node) []*Node {
	return slices.DeleteFunc(slices.Clone(n.Children), func(other *Node) bool { return other == child })
}

// reorder changes the ways on. PGN has no place for words around the first of them, and those after a
// bracket would speak of another move, so all such words join the comment of the move that they are about.
func (n *Node) reorder(ways []*Node) {
	old := n.Children[0]
	for _, other := range old.Alternatives() {
		old.Comment, other.After = old.Comment.Join(other.After), ""
	}
	if n.Children = ways; len(ways) > 0 {
		ways[0].Before, ways[0].Comment = "", ways[0].Before.Join(ways[0].Comment)
	}
}

// Sequel returns the node from which to play on after this one without lengthening its line. At the end
// of a line that is a variation which repeats the last move, since PGN has no other way to write it.
func (n *Node) Sequel() *Node {
	if len(n.Children) > 0 || n.Parent == nil {
		return n
	}
	if i := slices.IndexFunc(n.Alternatives(), func(other *Node) bool { return other.Move == n.Move }); i >= 0 {
		return n.Alternatives()[i]
	}
	return n.Parent.Add(n.Move)
}

// Graft merges into the node the lines and notes of another tree, whose root has the same position. It
// returns the place that a node of that tree now has, and whether anything was new. Moves after the end, which may
// be nil, go into its sequel.
func (n *Node) Graft(from, end *Node) (place *Node, grown bool) {
	var merge func(to, other *Node)
	merge = func(to, other *Node) {
		grown = to.absorb(other) || grown
		if other == from {
			place = to
		}
		if to == end && len(other.Children) > 0 {
			to = to.Sequel()
		}
		for _, way := range other.Children {
			grown = grown || to.Child(way.Move) == nil
			merge(to.Merge(way.Move), way)
		}
	}
	merge(n, from.Root())
	return place, grown
}

// absorb takes such of another node's notes as this one lacks, and reports whether there were any.
func (n *Node) absorb(other *Node) (added bool) {
	for _, glyph := range other.Glyphs {
		if n.Parent != nil && !slices.Contains(n.Glyphs, glyph) {
			n.ToggleGlyph(glyph)
			added = true
		}
	}
	if said := other.Before.Join(other.Comment); said != "" && !strings.Contains(" "+string(n.Notes())+" ", " "+string(said)+" ") {
		n.Comment, added = n.Comment.Join(said), true
	}
	return added
}
