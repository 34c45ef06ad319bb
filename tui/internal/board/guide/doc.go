// Package guide is the castling guide, which any board screen can open over its own panel.
package guide
