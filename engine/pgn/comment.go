package pgn

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/backrank/backrank/internal/words"
)

// A Comment is what stands between braces: prose, and commands for programs such as [%clk 0:04:58].
// Comments that follow one another are read as one, and each run of spaces and line breaks as a space.
type Comment string

// Command returns the value of a command, such as "0:04:58" for "clk", or "" if there is none.
func (c Comment) Command(name string) string {
	if start, end := c.find(name + " "); start >= 0 {
		return strings.TrimSpace(string(c[start+len("[%")+len(name) : end-1]))
	}
	return ""
}

// WithCommand returns the comment with a command set to a value. An empty value removes the command.
func (c Comment) WithCommand(name, value string) Comment {
	var command Comment
	if value != "" {
		command = Comment("[%" + name + " " + value + "]")
	}
	if start, end := c.find(name + " "); start >= 0 {
		return c[:start].Join(command).Join(c[end:])
	}
	return c.Join(command)
}

// Prose returns the comment without its commands.
func (c Comment) Prose() string {
	var prose strings.Builder
	for start, end := c.find(""); start >= 0; start, end = c.find("") {
		prose.WriteString(string(c[:start]) + " ")
		c = c[end:]
	}
	return oneLine(prose.String() + string(c))
}

// Join returns the comment followed by another.
func (c Comment) Join(next Comment) Comment {
	first, second := strings.TrimSpace(string(c)), strings.TrimSpace(string(next))
	if first == "" || second == "" {
		return Comment(first + second)
	}
	return Comment(first + " " + second)
}

// find returns the bounds of the first command that begins with prefix, or -1.
func (c Comment) find(prefix string) (start, end int) {
	if start = strings.Index(string(c), "[%"+prefix); start < 0 {
		return -1, -1
	}
	length := strings.IndexByte(string(c[start:]), ']')
	if length < 0 {
		return -1, -1
	}
	return start, start + length + 1
}

// oneLine makes text safe to print, with single spaces between its words and each accent joined to its letter.
func oneLine(text string) string {
	previous := byte(' ')
	for i := range len(text) {
		c := text[i]
		if c < ' ' || c > '~' || c == ' ' && (previous == ' ' || i == len(text)-1) {
			return strings.Join(strings.Fields(norm.NFC.String(words.Clean(text))), " ")
		}
		previous = c
	}
	return text
}
