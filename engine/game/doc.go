// Package game plays a whole game: Play&Start, moves, clocks and the result.
//
// A game is its [Record]. Everything else is computed from that, so saving the record saves the
// game. The package never reads the time: each call that needs it takes the present moment, which
// should come from [time.Now] so that it carries a monotonic reading.
package game
