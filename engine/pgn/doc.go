// Package pgn reads and writes games of every variant in Portable Game Notation, with their tags,
// comments, glyphs and variations.
//
// A [Reader] streams, so a file may be of any size, and takes files as people really have them: in
// any common encoding, with titles, loose spellings and missing results. Every move is checked
// against the rules. A bad game is an [*Error], which holds as much of it as could be followed, and
// the games after it are still read. [Write]
// gives the standard's export form.
//
// Text that a Reader returns holds no control characters, so it is safe to print.
//
// # Limits
//
// A game is refused if it has a tag or comment of more than 1 MB, more than 1,000 tags, variations
// nested more than 200 deep, more than 250,000 moves in all its lines, or more than 32 MB of text.
package pgn

const (
	maxText     = 1 << 20
	maxTags     = 1000
	maxNesting  = 200
	maxPlies    = 250_000
	maxGameSize = 32 << 20
)
