// Package text draws boards and writes reports as plain text, for the printed commands and for
// the line-by-line mode. It uses no colour and no cursor movement.
package text
