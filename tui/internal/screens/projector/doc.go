// Package projector draws a tournament for the room: the start and its castlings over the time left to study
// them, or a table in large letters and as many columns and pages as it takes.
package projector
