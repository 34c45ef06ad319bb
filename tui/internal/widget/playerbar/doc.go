// Package playerbar draws the row above or below a board: a player's name, captures and clock.
package playerbar
