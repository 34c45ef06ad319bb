package movetree

import (
	"math"
	"slices"
	"strconv"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/words"
)

// A Node is a position, and the move that led to it. The root has no move.
type Node struct {
	Parent *Node
	// Children holds the ways on: first the line itself, and then each variation.
	Children []*Node

	// Ply counts the moves from the root.
	Ply      int
	Move     engine.Move
	Position engine.Position

	Glyphs []pgn.Glyph
	// Comment follows the move, or at the root opens the game.
	Comment pgn.Comment
	// Before and After stand around the variation that the move begins.
	Before, After pgn.Comment

	// san is the move as it is written, once that has been asked for.
	san string
}

// New returns the root of a tree without moves.
func New(start engine.Position) *Node { return &Node{Position: start} }

// Add puts a line of legal moves after the node's other ways on, and returns its last node.
func (n *Node) Add(moves ...engine.Move) *Node {
	for _, m := range moves {
		child := n.after(m)
		n.Children, n = append(n.Children, child), child
	}
	return n
}

// Merge is Add, but follows the moves as far as the tree has them already.
func (n *Node) Merge(moves ...engine.Move) *Node {
	for len(moves) > 0 && n.Child(moves[0]) != nil {
		n, moves = n.Child(moves[0]), moves[1:]
	}
	return n.Add(moves...)
}

func (n *Node) after(m engine.Move) *Node {
	return &Node{Parent: n, Ply: n.Ply + 1, Move: m, Position: n.Position.Play(m)}
}

// Child returns the first way on that begins with a move, or nil.
func (n *Node) Child(m engine.Move) *Node {
	if i := slices.IndexFunc(n.Children, func(child *Node) bool { return child.Move == m }); i >= 0 {
		return n.Children[i]
	}
	return nil
}

// At returns the node so many plies from the root in this node's line, or the nearer end of the line.
// The line runs from the root to the node, and from there takes the first way on each time.
func (n *Node) At(ply int) *Node {
	for n.Ply > ply && n.Parent != nil {
		n = n.Parent
	}
	for n.Ply < ply && len(n.Children) > 0 {
		n = n.Children[0]
	}
	return n
}

// Root is the start of the game.
func (n *Node) Root() *Node { return n.At(0) }

// End is the last node of this node's line.
func (n *Node) End() *Node { return n.At(math.MaxInt) }

// Path returns the nodes whose moves lead from the root to this one.
func (n *Node) Path() []*Node {
	path := make([]*Node, n.Ply)
	for ; n.Parent != nil; n = n.Parent {
		path[n.Ply-1] = n
	}
	return path
}

// Moves returns the moves that lead from the root to this node.
func (n *Node) Moves() []engine.Move {
	moves := make([]engine.Move, n.Ply)
	for ; n.Parent != nil; n = n.Parent {
		moves[n.Ply-1] = n.Move
	}
	return moves
}

// beginsVariation reports whether the move is another than the first way on from its parent.
func (n *Node) beginsVariation() bool { return n.Parent != nil && n.Parent.Children[0] != n }

// Variation returns the first move of the innermost variation that the node is in, or nil on the main line.
func (n *Node) Variation() *Node {
	for n != nil && !n.beginsVariation() {
		n = n.Parent
	}
	return n
}

// Trunk returns the last node of the main line on the way to this one.
func (n *Node) Trunk() *Node {
	for first := n.Variation(); first != nil; first = n.Variation() {
		n = first.Parent
	}
	return n
}

// Alternatives returns the variations that are played in place of the move.
func (n *Node) Alternatives() []*Node {
	if n.Parent == nil || n.beginsVariation() {
		return nil
	}
	return n.Parent.Children[1:]
}

// Within reports whether the node is another, or is reached by way of it.
func (n *Node) Within(other *Node) bool { return n.Ply >= other.Ply && n.At(other.Ply) == other }

// SAN writes the move.
func (n *Node) SAN() string {
	if n.san == "" {
		n.san = n.Parent.Position.SAN(n.Move)
	}
	return n.san
}

// Address says which way on is taken at each move from the root to the node.
func (n *Node) Address() []int {
	address := make([]int, n.Ply)
	for ; n.Parent != nil; n = n.Parent {
		address[n.Ply-1] = n.index()
	}
	return address
}

func (n *Node) index() int { return slices.Index(n.Parent.Children, n) }

// Follow goes down from the root by an address, as far as the tree has it.
func (n *Node) Follow(address []int) *Node {
	n = n.Root()
	for _, way := range address {
		if way < 0 || way >= len(n.Children) {
			break
		}
		n = n.Children[way]
	}
	return n
}

// Size counts the moves that follow the node in all its lines, and how deep their brackets go in PGN.
func (n *Node) Size() (moves, nesting int) {
	for ; len(n.Children) > 0; n = n.Children[0] {
		moves += len(n.Children)
		for _, other := range n.Children[1:] {
			more, deeper := other.Size()
			moves, nesting = moves+more, max(nesting, deeper+1)
		}
	}
	return moves, nesting
}

// Recent returns the moves to the node that bear on a repetition, and the position before them. They
// hold no null move, which engines do not take.
func (n *Node) Recent() (engine.Position, []engine.Move) {
	from := n
	for from.Parent != nil && from.Move != engine.NullMove && n.Ply-from.Ply < n.Position.HalfMoves() {
		from = from.Parent
	}
	return from.Position, n.Moves()[from.Ply:]
}

var moveNumber = words.Pattern(`^([1-9]\d{0,6}|0) ?(\.*|…)$`)

// Numbered finds the move of this node's line that a text such as "12" or "12..." names, or the
// nearer end of the line. It reports false for any other text.
func (n *Node) Numbered(text string) (*Node, bool) {
	ply, ok := n.plyOf(text)
	return n.At(ply), ok
}

func (n *Node) plyOf(text string) (int, bool) {
	match := moveNumber().FindStringSubmatch(text)
	if match == nil {
		return n.Ply, false
	}
	number, _ := strconv.Atoi(match[1])
	ply := n.Ply + 2*(number-n.Position.MoveNumber()) + 1 - int(n.Position.Turn())
	if len(match[2]) > 1 {
		ply++
	}
	return ply, true
}
