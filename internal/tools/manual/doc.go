// Manual writes the man pages and shell completions that go into a release, from the commands' own help.
//
//	go run ./internal/tools/manual DIR [VERSION]
//
// It fills DIR/man and DIR/completions. SOURCE_DATE_EPOCH sets the pages' date.
package main
