// Package clock is the screen of the clock for a real board.
package clock
