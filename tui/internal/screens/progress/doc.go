// Package progress draws what a learner has done: the lessons, the shapes and rules of castling that
// they have mastered, and their weak spots.
package progress
