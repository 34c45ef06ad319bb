// Package clock is a chess clock for a real board: all that it does without seeing the moves belongs here.
// The arithmetic of time controls is package game's.
package clock
