// Package movelist draws moves in two columns, for every screen that lists them: one line of a tree, or the
// whole tree with its variations between the rows of the main line.
package movelist
