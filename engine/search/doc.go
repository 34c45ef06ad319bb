// Package search chooses moves in every variant, by an alpha-beta search over a trained network.
//
// Make a [Searcher] with [New] and give it a [Request]. It keeps what it learns between searches,
// so use one Searcher for a whole game. With one thread and no time limit, the same requests in
// the same order give the same reports on every machine.
package search
