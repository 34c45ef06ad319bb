// Package menu draws the first screen. Its items belong in internal/app/menu.
package menu
