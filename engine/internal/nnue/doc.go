// Package nnue is the efficiently updated network that judges a position, and the vector code that
// runs it.
//
// Each player sees the men and the castling rights from their own side, mirrored so that their king
// is on the left. Every such input has a [Row] of weights, and a player's accumulator is the sum of
// the rows that are present, so a move costs only the few rows that it changes. The score is a
// weighted sum of both accumulators' squares. All of it is integer arithmetic, the same on every machine.
//
// eight.net and ten.net hold the weights for the two boards. engine/internal/train makes them.
package nnue
