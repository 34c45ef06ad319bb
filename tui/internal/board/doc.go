// Package board draws a board of eight or ten files at the largest size that fits: how pieces and marks
// look belongs here, and no screen knows it. A Picture says what is on the board, and a Layout how large it is.
package board
