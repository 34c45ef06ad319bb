// Package tablebase solves bishop and knight against a lone king, on either board.
//
// No rule of thumb wins that ending in fifty moves against the best defence, which holds out for
// forty on ten files. The solution would not fit in the program, but takes about a second to work
// out, so that is done when a game first comes to it.
package tablebase
