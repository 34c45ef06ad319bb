package movetree

import (
	"slices"

	"github.com/backrank/backrank/engine/pgn"
)

// FromPGN returns the root of a game's tree. A variation on a variation's own first move is one more
// way on from the same position.
func FromPGN(g *pgn.Game) *Node {
	root := &Node{Position: g.Start, Comment: g.Main.Before, After: g.Main.After}
	root.graft(pgn.Line{Plies: g.Main.Plies})
	return root
}

func (n *Node) graft(line pgn.Line) {
	for i, ply := range line.Plies {
		child := n.Add(ply.Move)
		child.Glyphs, child.Comment = slices.Clone(ply.Glyphs), ply.Comment
		if i == 0 {
			child.Before, child.After = line.Before, line.After
		}
		for _, variation := range ply.Variations {
			n.graft(variation)
		}
		n = child
	}
}

// ToPGN returns a copy of a game, for its tags and result, with the moves of this node's tree.
func (n *Node) ToPGN(g *pgn.Game) *pgn.Game {
	out, root := *g, n.Root()
	out.Start, out.Main = root.Position, pgn.Line{Before: root.Comment, After: root.After}
	if len(root.Children) > 0 {
		out.Main.Plies = root.Children[0].plies()
	}
	return &out
}

// plies writes the line that the node's move begins.
func (n *Node) plies() []pgn.Ply {
	var plies []pgn.Ply
	for ; ; n = n.Children[0] {
		ply := pgn.Ply{Move: n.Move, Glyphs: n.Glyphs, Comment: n.Comment}
		for _, other := range n.Alternatives() {
			ply.Variations = append(ply.Variations, pgn.Line{Before: other.Before, Plies: other.plies(), After: other.After})
		}
		if plies = append(plies, ply); len(n.Children) == 0 {
			return plies
		}
	}
}
