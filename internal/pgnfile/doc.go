// Package pgnfile opens and searches PGN files as people have them: pasted, packed in an archive, in an
// old encoding or another language, and of any size. What the text itself means belongs in engine/pgn.
package pgnfile
