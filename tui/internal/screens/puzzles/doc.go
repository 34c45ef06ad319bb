// Package puzzles draws the choice of what to practise. A puzzle itself is drawn by quizzing.
package puzzles
