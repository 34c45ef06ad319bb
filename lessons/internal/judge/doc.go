// Package judge answers a learner who has said where a castling lands, or whether it is legal: words
// for such an answer that the course and the puzzles share belong here.
//
// A wrong answer gets a remark on that very mistake, with the squares that show it. Every remark rests
// on [engine.Position.Castling].
package judge
