// Package screen is what every screen is built from: what all screens should do alike belongs here.
//
// A [Shell] joins a [Display] to its session, and gives it the frame, the notice, questions, the menu of
// commands, the help and the mouse.
package screen
