// Package tactic holds the castling tactics that ship: the file that the miner writes, its format,
// and the words that are made from a tactic's moves.
package tactic
