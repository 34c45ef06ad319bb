// Package library draws the saved games. What can be done with one belongs in internal/app/library.
package library
