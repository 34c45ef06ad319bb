// Package plain reads the sessions aloud as a dialogue of lines, for screen readers and pipes: how
// something is said belongs here, and what a command does in internal/app.
//
// It never moves the cursor, says everything in words, and ends cleanly when its input does.
package plain
