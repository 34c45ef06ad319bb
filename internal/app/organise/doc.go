// Package organise is a club night as its organiser runs it: the list of events, one event from its players
// to its prizes, and the projector that follows it. The rules of a tournament belong in package club.
package organise
