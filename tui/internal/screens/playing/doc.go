// Package playing draws a game, from the first placement to the rematch. What happens in one belongs
// in internal/app/play.
package playing
