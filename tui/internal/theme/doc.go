// Package theme is the program's one visual language: the styles, signs and board colours that suit
// the player's settings and terminal.
package theme
