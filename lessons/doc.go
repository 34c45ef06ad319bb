// Package lessons puts castling into words: where king and rook land and why, which rules hold,
// whether an obstacle will pass, and how a right was lost. The facts all come from package engine.
package lessons
