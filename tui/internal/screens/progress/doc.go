// Package progress draws what a learner has done: the lessons, a map of the king and rook files that
// they have mastered, and their weak spots.
package progress
