// Package material knows what the pieces are worth, as players count them, and who wins what in an
// exchange or a line. Puzzles, reviews and the players' bars all ask here. The engine's evaluation
// is another matter, and keeps its own weights.
package material
