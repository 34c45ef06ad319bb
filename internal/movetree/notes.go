package movetree

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/textfile"
	"github.com/backrank/backrank/internal/words"
)

// Notes returns all that is written about the node's position. What follows a variation's closing
// bracket speaks of the move that the variation stood in for.
func (n *Node) Notes() pgn.Comment {
	notes := n.Before.Join(n.Comment)
	for _, other := range n.Alternatives() {
		notes = notes.Join(other.After)
	}
	return notes
}

// eachNote rewrites the parts of the node's notes.
func (n *Node) eachNote(rewrite func(pgn.Comment) pgn.Comment) {
	n.Before, n.Comment = rewrite(n.Before), rewrite(n.Comment)
	for _, other := range n.Alternatives() {
		other.After = rewrite(other.After)
	}
}

// command matches what a comment holds for programs, with its name and its value.
var command = words.Pattern(`\[%([^\s\]]*)\s*([^\]]*)\]`)

func without(c pgn.Comment, names ...string) pgn.Comment {
	return pgn.Comment(strings.Join(strings.Fields(command().ReplaceAllStringFunc(string(c), func(found string) string {
		if slices.Contains(names, command().FindStringSubmatch(found)[1]) {
			return " "
		}
		return found
	})), " "))
}

// SetProse replaces the words about the node's position, and keeps its clock reading, arrows and the like.
func (n *Node) SetProse(text string) {
	n.eachNote(func(c pgn.Comment) pgn.Comment {
		return pgn.Comment(strings.Join(command().FindAllString(string(c), -1), " "))
	})
	n.Comment = pgn.Comment(asProse(text)).Join(n.Comment)
}

// Tidy returns typed text as it will be read back from a tag or a comment.
func Tidy(text string) string {
	const guard = "\x00" // it hides commands from Prose, which drops it with every other control character
	return pgn.Comment(strings.ReplaceAll(textfile.Decode([]byte(words.Clean(text))), "[%", "["+guard+"%")).Prose()
}

var unbraced = strings.NewReplacer("{", "(", "}", ")")

// asProse keeps typed text from closing its comment, or from passing for a command.
func asProse(text string) string {
	return strings.ReplaceAll(unbraced.Replace(Tidy(text)), "[%", "[ %")
}
