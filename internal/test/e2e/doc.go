// Package e2e holds the tests that run the real binary in a pseudo-terminal and read its screen.
package e2e
