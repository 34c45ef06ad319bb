// Atlas analyses the 960 starts, and writes the two tables that package atlas embeds.
//
//	go run ./internal/tools/atlas lines lessons/atlas/lines.tsv
//	go run ./internal/tools/atlas traps lessons/atlas/traps.tsv
//
// It adds only the starts that a table lacks, so it can be stopped at any time. Delete a table to make it
// afresh. The traps follow from the lines, so make those first. Searches count nodes on one thread, so
// every machine writes the same tables.
package main
