// Package editor is the session in which a position is set up: an edit is a method of [Draft], and a
// row of the session's table.
package editor
