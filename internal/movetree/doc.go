// Package movetree holds a game's moves as a tree, with their variations, comments and glyphs: what
// walks or changes moves, or carries them to and from PGN or a typed line, belongs here.
//
// A place in a game is a [Node], so whoever shows a game needs to keep nothing else.
package movetree
