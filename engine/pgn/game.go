package pgn

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// A Game is one game of a file.
type Game struct {
	// Tags holds the tags in the order read. [Write] takes Result, Variant, BackrankVariant, SetUp,
	// FEN and Placements from the fields below instead.
	Tags    Tags
	Variant *variants.Variant
	// PlayStart is set if the players built the start, or began to.
	PlayStart *variants.PlayStart
	// Start is the first position. It is the zero value in a game that stopped during Play&Start.
	Start engine.Position
	// Main is the game as it was played.
	Main Line
	// Result is "1-0", "0-1", "1/2-1/2" or [Unfinished]. An arbiter's forfeit or penalty, such as "+/-",
	// "0-0" or "0-1/2", is as it was written.
	Result string
}

// Unfinished is the result of a game that goes on, or whose result is not known.
const Unfinished = "*"

// End returns the last position of the main line, and false for a game that stopped during Play&Start.
func (g *Game) End() (engine.Position, bool) {
	p := g.Start
	for i := range g.Main.Plies {
		play(&p, g.Main.Plies[i].Move)
	}
	return p, p.Variant() != nil
}

// A Line is a run of moves: a game's main line, or a variation.
type Line struct {
	// Before is the comment before the first move.
	Before Comment
	Plies  []Ply
	// After is the comment that follows a variation's closing bracket.
	After Comment
}

// Moves returns the line's moves without their annotations.
func (l *Line) Moves() []engine.Move {
	moves := make([]engine.Move, len(l.Plies))
	for i := range moves {
		moves[i] = l.Plies[i].Move
	}
	return moves
}

// A Ply is one player's move, with its annotations.
type Ply struct {
	// Move may be [engine.NullMove].
	Move    engine.Move
	Glyphs  []Glyph
	Comment Comment
	// Variations are played instead of this move.
	Variations []Line
}

// A Tag is one of the named values above a game's moves.
type Tag struct{ Name, Value string }

// Tags is a list of tags in which no name appears twice.
type Tags []Tag

// Get returns a tag's value, or "" if there is no such tag.
func (t Tags) Get(name string) string {
	if i := t.index(name); i >= 0 {
		return t[i].Value
	}
	return ""
}

// Set gives a tag a value. An empty value removes the tag.
func (t *Tags) Set(name, value string) {
	switch i := t.index(name); {
	case i >= 0 && value == "":
		*t = slices.Delete(*t, i, i+1)
	case i >= 0:
		(*t)[i].Value = value
	case value != "":
		*t = append(*t, Tag{name, value})
	}
}

func (t Tags) index(name string) int {
	return slices.IndexFunc(t, func(tag Tag) bool { return tag.Name == name })
}
