// Package referee lets tests put to Stockfish what the puzzles say. They skip where it is absent.
package referee
