// Backrank plays and teaches Fischer Random Chess (Chess960) and its relatives in the terminal.
package main
