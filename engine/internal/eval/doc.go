// Package eval judges a quiet position, on either board, without assuming any home squares.
//
// The judgement is a sum of weights, each with a value for the middlegame and one for the endgame,
// blended by the material left. Because it is linear, a [Trace] of how often each weight was used
// is all that the tuner needs. The weights are in weights.txt.
package eval
