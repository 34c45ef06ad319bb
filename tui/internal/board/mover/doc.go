// Package mover turns keys and the mouse into moves and squares, for every board screen: the move
// line, the cursor, click and drag, and the questions that a move can raise.
package mover
