// Package starts is the session that browses the atlas: every start of every variant. What is said of a
// start belongs on its card, in lessons, or among its notes, in lessons/atlas.
package starts
