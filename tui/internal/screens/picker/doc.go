// Package picker draws the list from which one game of a PGN file is chosen.
package picker
