// Package textfile turns text as people save it into clean UTF-8.
//
// It reads UTF-8, UTF-16 and UTF-32, with or without a byte order mark, and takes any byte that is
// not UTF-8 as Windows-1252, which covers Latin-1. So a file pasted together from several sources
// reads too. Every kind of line ending becomes "\n" and every kind of space a plain one, and
// invisible marks are dropped. Tabs and other control characters are left for the caller to judge.
package textfile
