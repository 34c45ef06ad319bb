// Package sample is the format of the positions that the networks learn from, and of the folders
// that hold them.
package sample
