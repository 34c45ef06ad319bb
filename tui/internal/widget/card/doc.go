// Package card draws a start's card as a panel, for any screen that shows a start.
package card
