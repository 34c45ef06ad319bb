// Package combination holds the combinations that ship: the file that the miner writes, and its format.
// Their words are package explain's.
package combination
