// Package board is the fast core of the rules: bitboards, legal move generation and making moves,
// for eight files and for ten from one source.
//
// It trusts its input. Package engine checks positions and moves on the way in, and puts the
// rules into words; package search works on a [Board] directly.
package board
