// Package movelist draws one line of a tree of moves in two columns, for every screen that lists moves.
package movelist
