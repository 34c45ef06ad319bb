// Package starts is the session that browses every start of every variant. What is said of a start
// belongs on its card, in lessons.
package starts
