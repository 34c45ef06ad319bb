// Package setup reads all that is decided before a game, from the form or from flags: a new way to a
// start, or a new thing to choose, begins here.
package setup
