// Package window puts frames on the terminal, pictures included.
//
// Bubble Tea keeps the terminal's modes and reads its input, but is given nothing to draw. Its renderer
// parses every cell of every frame, which a running clock cannot afford, and it erases and shifts
// cells without knowing that a sixel picture covers them. Here only the rows that changed are parsed,
// and only the cells that changed are written.
package window
