// Package words holds what every layer needs to say something: lists and plurals in English,
// the cleaning that keeps text from a player or a file safe to show, and patterns to read it by. It knows no chess.
package words
