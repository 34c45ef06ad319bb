// Package variants describes Chess960 and its relatives: how wide each board is, where castling
// lands, and which starts there are. It numbers the starts and builds them by Play&Start or dice.
//
// The package knows ranks, not boards. A rank is a string of upper-case piece letters written from
// the a-file, and a file is an index into it. Package engine turns a [Start] into a position.
package variants
