// Package report puts a club's event into tables and sentences: its pairings, standings and crosstable for
// the screen, paper and spreadsheets, and the reasons for a pairing. The facts come from package club.
package report
