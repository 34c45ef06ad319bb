// Package roster reads a list of players as people type it, paste it or save it from a spreadsheet: change
// it for another such form.
package roster
