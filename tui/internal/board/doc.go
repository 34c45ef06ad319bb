// Package board draws a board of eight or ten files at the largest size that fits: how pieces and marks
// look belongs here, and no screen knows it. A Picture says what is on the board, and a Layout how large it is.
//
// A square is drawn in one of three ways: as a tile of pixels, as a sprite of several cells, or as one glyph.
package board
