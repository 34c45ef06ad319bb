// Package words holds what every layer needs to say something: lists and plurals in English, and
// the cleaning that keeps text from a player or a file safe to show. It knows no chess.
package words
