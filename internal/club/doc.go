// Package club is a tournament: its players, rounds, starts, results and standings, and each step that an
// organiser can take. It reads and writes nothing. Change it for a rule of the event, and its folders for
// the Dutch system (dutch), FIDE's report file (trf) or lists of names (roster).
//
// A step changes an [Event] in place, and says in a sentence what it did. One that fails may leave the event
// half changed, so callers work on a copy. Steps know players by name, because a late entry changes the numbers.
package club
