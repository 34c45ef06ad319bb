// Package engine holds the rules of every variant: positions, legal moves, castling with its
// reasons, FEN and move notation. It does no I/O.
//
// A [Position] comes from [NewPosition], [ParseFEN] or [Setup.Position], and is always legal.
// It is a plain value: playing a move returns a new one.
package engine
