// Package atlas says what is known of a start before move 1: how it stands, its best first moves and a
// coach's notes. From those evaluations it also solves Play&Start.
//
// The analysis of the 960 is in two embedded tables, which internal/tools/atlas makes. The other
// variants have only the notes that the rules can work out.
package atlas
