// Package dice draws a start as it is rolled, one step at a time.
package dice
