// Package dice holds the sessions that roll a start step by step, and that give each method's odds.
// The methods themselves belong in variants.
package dice
