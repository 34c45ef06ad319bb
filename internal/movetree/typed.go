package movetree

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
)

// A Typed is a line of moves as a person types it, read as far as it can be followed.
type Typed struct {
	// From is where the moves begin. They are in a tree of their own, and Last is the last of its main line.
	From, Last *Node
	// Result is empty unless one follows the moves.
	Result string
	// Err says why the reading stopped, and Unread holds the main line's moves from there on, each with
	// its notes and variations. They are due after UnreadPly plies of the game, which is further on than Last if their number says so.
	Err       error
	Unread    []string
	UnreadPly int
	// Dropped counts the moves that ReadAgain left out.
	Dropped int
}

// Read reads moves that follow the node or, if they begin with a number, that go at that place in its line.
// They may have glyphs, comments, variations and a result. The node's tree is left as it is.
func (n *Node) Read(text string, l engine.Letters) Typed { return n.read(text, typist{letters: l}) }

// ReadAgain is Read for moves that have waited. The position may have changed since, so a variation just ends
// where it can no longer be played.
func (n *Node) ReadAgain(text string, l engine.Letters) Typed {
	return n.read(text, typist{letters: l, lenient: true})
}

func (n *Node) read(text string, r typist) Typed {
	words, l, dropped := tokens(text), r.letters, 0
	from, err := n.placeFor(words, l)
	r.at = New(from.Position)
	for err == nil && len(words) > 0 {
		if err = r.read(words[0]); err == nil {
			words = words[1:]
		} else if r.lenient && len(r.outer) > 0 {
			end := max(closing(words), 1)
			dropped += len(slices.DeleteFunc(slices.Clone(words[:end]), isNote))
			words, err = words[end:], nil
		}
	}
	t := Typed{From: from, Last: r.at.Root().End(), Result: r.result, Err: err, Dropped: dropped}
	if t.UnreadPly = from.Ply + t.Last.Ply; len(words) > 0 && isNumber(words[0]) && len(r.outer) == 0 {
		ply, _ := from.plyOf(words[0])
		t.UnreadPly = max(t.UnreadPly, ply-1)
	}
	t.Unread = byMove(words, len(r.outer))
	// Someone who spells a move out, as in "e2 e4", means just one.
	if err != nil && t.Last.Parent == nil {
		if m, err := n.Position.ParseMoveIn(l, text); err == nil {
			return Typed{From: n, Last: New(n.Position).Add(m)}
		}
	}
	return t
}

// byMove groups words by the move of the main line that they belong to. They begin inside so many brackets.
func byMove(words []string, depth int) (moves []string) {
	for _, word := range words {
		switch {
		case isNumber(word), word == ")" && depth <= 0:
		case depth <= 0 && !isNote(word):
			moves = append(moves, word)
		case len(moves) > 0:
			moves[len(moves)-1] += " " + word
		}
		depth = max(depth+nesting[word], 0)
	}
	return moves
}

var nesting = map[string]int{"(": 1, ")": -1}

// closing finds the bracket that ends the variation in which some words begin.
func closing(words []string) int {
	depth := 1
	for i, word := range words {
		if depth += nesting[word]; depth == 0 {
			return i
		}
	}
	return len(words)
}

// isNote reports whether a word is a comment, a glyph or a bracket.
func isNote(word string) bool {
	_, isGlyph := ParseGlyph(word)
	return isGlyph || word[0] == '{' || nesting[word] != 0
}

// Retyped writes the node's move, its notes and the variations on it as Read takes them.
func (n *Node) Retyped(l engine.Letters) string {
	typed := l.Show(n.SAN())
	for _, glyph := range n.Glyphs {
		typed += fmt.Sprint(" $", int(glyph))
	}
	if notes := without(n.Comment, "eval", "review"); notes != "" {
		typed += " {" + string(notes) + "}"
	}
	for _, other := range n.Alternatives() {
		line := []string{"("}
		if other.Before != "" {
			line = append(line, "{"+string(other.Before)+"}")
		}
		for _, move := range other.End().Path()[other.Ply-1:] {
			line = append(line, move.Retyped(l))
		}
		typed += " " + strings.Join(line, " ") + " )"
	}
	return typed
}

// placeFor finds the position in the node's line at which some words begin.
func (n *Node) placeFor(words []string, l engine.Letters) (*Node, error) {
	if len(words) < 2 || !isNumber(words[0]) {
		return n, nil
	}
	ply, _ := n.plyOf(words[0])
	from := n.At(ply - 1)
	// People leave the three dots out before Black's move.
	_, _, refusal := parseMarked(from.Position, l, words[1])
	if fitsWhite := refusal == nil && from != n; n.Ply == ply && n.Position.Turn() == engine.Black && !fitsWhite {
		return n, nil
	}
	if from.Ply != ply-1 {
		return n, fmt.Errorf("this line has no place for move %s, and its nearest is %s", strings.TrimRight(words[0], ".…"), due(from.Position))
	}
	return from, nil
}

func due(p engine.Position) string {
	return fmt.Sprintf("%s's move %d", p.Turn().Title(), p.MoveNumber())
}
