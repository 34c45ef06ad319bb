// Package computer puts the built-in levels and outside UCI engines behind one interface, and
// knows how a computer takes part in a game: its time, its placements and its answer to a draw offer.
package computer
