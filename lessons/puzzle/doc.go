// Package puzzle makes puzzles, on castling and combinations, and judges the answers to them.
//
// A [Source] deals puzzles. Those of three kinds are found in quick games that it plays out from a
// random start, and take their answers from [engine.Position.Castling]. Tactics and combinations are
// embedded, as lessons/internal/mine wrote them. A teacher asks for some by a [Wish], and a file holds one as [Kept].
// An [Attempt] is one try at one puzzle, with no screen of its own.
package puzzle
