// Package puzzle makes castling puzzles and judges the answers to them.
//
// A [Source] deals puzzles. Those of three kinds are found in quick games that it plays out from a
// random start, and take their answers from [engine.Position.Castling]. The tactics are embedded, as
// lessons/internal/mine wrote them. An [Attempt] is one try at one puzzle, with no screen of its own.
package puzzle
