// Package play is the session of a game and its rematches: turns, offers, the computer's moves, advice
// and saving belong here, and the rules of a game in engine/game.
package play
