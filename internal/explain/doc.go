// Package explain says why a move is good or bad, for puzzles, reviews, hints and the study board. It
// finds facts by the rules, confirms each by search, and only then puts it into words. What cannot be
// confirmed is left unsaid.
//
// A new tactical theme is a row in themes.go and a function in a motif file.
package explain
