// Package editor draws the position editor, with its tools for the mouse and the cursor. The edits
// themselves belong in internal/app/editor.
package editor
