// Package userpath reads the names of files and programs as people type them or drop them on a
// terminal, where no shell has been at them.
package userpath
