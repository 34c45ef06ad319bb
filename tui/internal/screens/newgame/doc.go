// Package newgame draws the form that sets up a game. Its fields are those of internal/app/newgame.
package newgame
