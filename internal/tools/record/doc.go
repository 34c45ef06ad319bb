// Record makes the manual's recording. It runs the real program in an emulated terminal, types a
// script, and writes the screens that it sees as one animated SVG. It needs a Unix system.
//
//	go build . && go run ./internal/tools/record ./backrank > docs/images/backrank.svg
package main
