// Package pgnfile opens and searches PGN files as people have them: pasted, packed in an archive, in an
// old encoding or another language, and of any size. It also puts a game into one and leaves the rest as it
// was. What the text itself means belongs in engine/pgn.
package pgnfile
