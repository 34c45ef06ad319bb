// Package art is the one source of the pieces, arrows and signs. A [Drawing] is written as SVG for a
// diagram or a page, and painted for a terminal. It is measured in hundredths of a square, from the top left.
package art
