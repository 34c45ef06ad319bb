// Atlas analyses the 960 starts, and writes the two tables that package atlas embeds.
//
//	go run ./internal/tools/atlas lines new.tsv && mv new.tsv lessons/atlas/lines.tsv
//	go run ./internal/tools/atlas traps new.tsv && mv new.tsv lessons/atlas/traps.tsv
//
// It adds only the starts that a table lacks, so it can be stopped at any time. The traps follow from the
// embedded lines, so make those first. Searches count nodes on one thread, so every machine writes the
// same tables.
package main
